import { type ReactNode, useState } from "react";
import { useNotify } from "../host/provider.tsx";
import { Button } from "../ui/button.tsx";
import { Chips } from "../ui/chips.tsx";
import { copyText } from "../ui/copy-text.ts";
import { TextArea } from "../ui/field.tsx";
import { type EmbeddedBet, type EmbedLook, iframeCode, scriptCode } from "./embed-code.ts";
import { EmbedOptions } from "./embed-options.tsx";
import { EmbedPreview } from "./embed-preview.tsx";

const ways = [
  {
    label: "Script and tag",
    write: scriptCode,
    hint: "Paste it into your page's HTML, or an HTML card in Ghost. In WordPress, the bet's link is enough.",
  },
  { label: "Bare iframe", write: iframeCode, hint: "For sites that forbid scripts. It keeps the height that you set." },
] as const;
const chips = ways.map((way) => ({ label: way.label, value: way }));

export function CodeToPaste({ code, hint }: { code: string; hint: string }): ReactNode {
  const notify = useNotify();

  async function copy(): Promise<void> {
    notify(
      (await copyText(code))
        ? { tone: "success", title: "Code copied to clipboard!" }
        : { tone: "error", title: "Failed to copy the code", detail: "Select the code and copy it by hand." },
    );
  }

  return (
    <>
      <TextArea
        label="Code to paste"
        hideLabel
        hint={hint}
        rows={6}
        readOnly
        value={code}
        onFocus={({ target }) => target.select()}
      />
      <Button variant="primary" icon="copy" onClick={copy}>
        Copy code
      </Button>
    </>
  );
}

export function EmbedTab({ bet }: { bet: EmbeddedBet }): ReactNode {
  const [look, setLook] = useState<EmbedLook>({});
  const [way, setWay] = useState<(typeof ways)[number]>(ways[0]);
  const code = way.write(bet, look);

  return (
    <div className="pl-stack pl-share__embed">
      <EmbedOptions look={look} onChange={setLook} />
      <EmbedPreview bet={bet} look={look} />
      <Chips label="Kind of code" chips={chips} value={way} onPick={setWay} />
      <CodeToPaste code={code} hint={way.hint} />
      <p className="pl-muted pl-small">Anyone who reads your page can see this bet and join it.</p>
    </div>
  );
}
