/** What the server pushes, and the service worker shows. */
export interface PushMessage {
  title: string;
  body: string;
  /** The page that a press opens. */
  path: string;
  /** The same on every try, so that a message which arrives twice is shown once. */
  tag: string;
}
