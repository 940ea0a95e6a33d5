import { useQuery } from "@tanstack/react-query";
import { createElement, type ReactNode } from "react";
import { Notice } from "../ui/notice.tsx";
import { Spinner } from "../ui/spinner.tsx";
import type { EmbeddedBet, EmbedLook } from "./embed-code.ts";

/** The loader comes from this page's own origin, since its content security policy allows no other. */
function loadElements(): Promise<true> {
  return new Promise((resolve, reject) => {
    if (customElements.get("potluck-bet")) return resolve(true);
    const script = Object.assign(document.createElement("script"), { src: "/embed.js" });
    script.onload = () => resolve(true);
    script.onerror = () => reject(new Error("/embed.js did not load."));
    document.head.append(script);
  });
}

/** Shows the same element that a host page gets. It is inert, since the viewer is already on Potluck and cannot sign in from it. */
export function EmbedPreview({ bet, look }: { bet: EmbeddedBet; look: EmbedLook }): ReactNode {
  const elements = useQuery({ queryKey: ["embed-elements"], queryFn: loadElements, retry: false });
  if (elements.isError) {
    return (
      <Notice tone="error" title="The preview could not be loaded" onRetry={elements.refetch}>
        You can still copy the code.
      </Notice>
    );
  }
  if (!elements.data) return <Spinner label="Loading the preview..." />;
  const attributes = { ...look, code: bet.shareCode, compact: look.compact ? "" : undefined };
  return (
    <figure className="pl-stack pl-stack--tight">
      <figcaption className="pl-field__label">Preview</figcaption>
      <div inert>{createElement("potluck-bet", attributes, <a href={bet.shareUrl}>{bet.question}</a>)}</div>
    </figure>
  );
}
