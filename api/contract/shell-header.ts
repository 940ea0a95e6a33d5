/** Marks a call as the shell's, which is of no use unless its cookie is honoured. It grants no access. */
export const SHELL_HEADER = "potluck-shell";
