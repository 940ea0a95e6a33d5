/**
 * The messages between an embed's frame and its sign-in popup. Both are on Potluck's origin, and each accepts messages
 * only from that origin and from the other's window, so the host page can neither read nor forge them.
 */
export type PopupMessage =
  | { potluck: "which-site" }
  /** The host page's origin, as the browser told the frame. */
  | { potluck: "site"; site: string }
  | { potluck: "signed-in"; token: string }
  | { potluck: "received" };

/** The path of the sign-in popup. If the popup cannot reach its frame, it goes to `next` instead. */
export const popupPath = (next: string): string => `/connect?${new URLSearchParams({ next })}`;
