export type FrameEvent = "ready" | "joined" | "created" | "error";

/** What the boot script provides to the React app that it loads into the same frame. */
export interface Frame {
  /** The session for this host site, if the player has allowed it. */
  getToken(): string | null;
  /** Call after a 401. The site's other frames drop the token too. */
  forgetToken(): void;
  /** Drops the token as `forgetToken` does, because the player chose to. */
  signOut(): void;
  /** Whether there is no token because of `signOut`, in any of the site's frames. */
  hasSignedOut(): boolean;
  /** Returns a function that unsubscribes. */
  onTokenChange(listener: () => void): () => void;
  /**
   * Opens the sign-in popup, so it must be called from a click handler. `next` is the path on Potluck that offers the
   * same action. Returns false if the popup was blocked or cannot answer: then show `next` as a plain link.
   */
  signIn(next: string): boolean;
  /** Raises `potluck:<event>` on the host's element. It carries a bet's code and nothing else. */
  emit(event: FrameEvent, code?: string): void;
  /** The current values of the attributes that the app needs. It returns the same object until one changes. */
  getOptions(): { compact: boolean; question?: string; category?: string; group?: string; show?: "bets" | "table" };
  onOptionsChange(listener: () => void): () => void;
}

export type FrameWidget =
  | { name: "bet"; code: string; initialPick?: number }
  /** `pressed` is the `data-press` of the link that started the app. */
  | { name: "group"; code: string; pressed?: string }
  | { name: "wallet" | "create" | "friends" };

/** The default export of `widgets/embed/app/main.tsx`. It resolves once the widget has replaced `root`'s content. */
export type Mount = (root: HTMLElement, widget: FrameWidget, frame: Frame) => Promise<void>;
