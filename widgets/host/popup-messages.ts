/**
 * What a frame and its sign-in popup say to each other. Both are on our origin, and each accepts a message only from
 * that origin and from the other's window, so the host page can neither hear nor join in.
 */
export type PopupMessage =
  | { potluck: "which-site" }
  /** The host page's origin, as the browser told the frame. */
  | { potluck: "site"; site: string }
  | { potluck: "signed-in"; token: string }
  | { potluck: "received" };

/** `next` is a page of ours that does the same job, where the popup goes if it cannot reach its frame. */
export const popupPath = (next: string): string => `/connect?${new URLSearchParams({ next })}`;
