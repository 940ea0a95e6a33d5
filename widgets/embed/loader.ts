// Served as /embed.js to other people's pages, where every byte counts: it imports only types.
import type { FrameMessage, LoaderMessage } from "./host-messages.ts";

const ATTRIBUTES = ["theme", "accent", "compact", "question", "category", "group", "show"];
/**
 * A frame that has loaded but sends no message for this long is showing the browser's error page, or a proxy's. It is
 * loaded again, with twice the wait each time.
 */
const READY_TIMEOUT_MS = 5000;

const { origin } = new URL((document.currentScript as HTMLScriptElement).src);

// A constructed sheet and `element.style` are both allowed by a policy that forbids inline styles.
const sheet = new CSSStyleSheet();
sheet.replaceSync(
  ":host{display:block}:host([hidden]){display:none}div{display:grid}slot,iframe{grid-area:1/1}slot:not([hidden]){display:block}iframe{width:100%;border:0}[inert]{opacity:0}",
);

for (const widget of ["bet", "wallet", "create", "friends", "group"]) {
  const tag = `potluck-${widget}`;
  const hasCode = widget === "bet" || widget === "group";
  if (customElements.get(tag)) continue;
  customElements.define(
    tag,
    class extends HTMLElement {
      static observedAttributes = ["code", ...ATTRIBUTES];
      #root = this.attachShadow({ mode: "open" });
      #frame?: HTMLIFrameElement;
      #listening?: AbortController;

      connectedCallback(): void {
        this.disconnectedCallback();
        const box = document.createElement("div");
        const link = document.createElement("slot");
        const frame = document.createElement("iframe");
        const { style } = frame;
        const code = this.getAttribute("code") ?? undefined;
        const dispatch = (event: string, detail: { code?: string }): boolean =>
          this.dispatchEvent(new CustomEvent(`potluck:${event}`, { bubbles: true, composed: true, detail }));
        const resize = (heightPx: number): void => {
          style.height = `${heightPx}px`;
          // The pasted code may hold room for the card until this script arrives.
          this.style.minHeight = "";
        };
        const onMessage = ({ origin: sender, source, data }: MessageEvent<FrameMessage>): void => {
          if (sender !== origin || source !== frame.contentWindow) return;
          if (data.potluck !== "look") return void dispatch(data.potluck, { code: data.code });
          link.hidden = true;
          frame.inert = false;
          frame.title = data.title;
          // Unless the two schemes agree, the browser paints an opaque box behind the frame.
          style.colorScheme = data.theme;
          if (data.heightPx) resize(data.heightPx);
        };

        let failures = 0;
        this.#frame = frame;
        this.#listening = new AbortController();
        addEventListener("message", onMessage, { signal: this.#listening.signal });
        frame.onload = () => {
          this.#sendAttributes();
          setTimeout(
            () => {
              if (!frame.inert || !frame.isConnected) return;
              resize(0);
              if (failures++ === 0) dispatch("error", { code });
              // Inserting a frame again reloads it, and adds nothing to the page's history.
              box.append(frame);
            },
            READY_TIMEOUT_MS * 2 ** failures,
          );
        };
        frame.inert = true;
        frame.title = `Potluck ${widget}`;
        frame.loading = "lazy";
        frame.allow = "clipboard-write";
        frame.src = `${origin}/embed/${widget}${hasCode ? `/${encodeURIComponent(code ?? "")}` : ""}?${this.#query()}`;
        // The height of a typical card, so that the page barely moves when the real one is known.
        style.height = `${hasCode ? (this.hasAttribute("compact") ? 400 : 440) : 260}px`;
        box.append(link, frame);
        this.#root.adoptedStyleSheets = [sheet];
        this.#root.append(box);
      }

      disconnectedCallback(): void {
        this.#listening?.abort();
        this.#root.replaceChildren();
        this.#frame = undefined;
      }

      attributeChangedCallback(name: string, before: string | null, after: string | null): void {
        if (!this.#frame || before === after) return;
        if (name === "code") this.connectedCallback();
        else if (!this.#frame.inert) this.#sendAttributes();
      }

      #query(): string {
        const given = ATTRIBUTES.filter((name) => this.hasAttribute(name));
        return `${new URLSearchParams(given.map((name) => [name, this.getAttribute(name) as string]))}`;
      }

      #sendAttributes(): void {
        const message: LoaderMessage = { potluck: "attributes", query: this.#query() };
        this.#frame?.contentWindow?.postMessage(message, origin);
      }
    },
  );
}
