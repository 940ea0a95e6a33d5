import { type ReactNode, useRef, useState } from "react";
import { useNotify } from "../../../widgets/host/provider.tsx";
import { withQuery } from "../../../widgets/host/with-query.ts";
import { Button } from "../../../widgets/ui/button.tsx";
import { copyText } from "../../../widgets/ui/copy-text.ts";
import { TextField } from "../../../widgets/ui/field.tsx";
import styles from "./standings.module.css";

type Season = Record<"from" | "to", string>;

function validateSeason(form: HTMLFormElement, { from, to }: Season): string | undefined {
  if (!form.checkValidity()) return "Enter a whole date, or leave one end empty.";
  if (!from && !to) return "Choose a first day, a last day, or both.";
  return from && to && to < from ? "The last day cannot be before the first." : undefined;
}

export function SeasonForm({ from, to, onShow }: Partial<Season> & { onShow: (season: Season) => void }): ReactNode {
  const notify = useNotify();
  const form = useRef<HTMLFormElement>(null);
  const [problem, setProblem] = useState<string>();

  function show(): Season | undefined {
    if (!form.current) return undefined;
    const season = Object.fromEntries(new FormData(form.current)) as Season;
    const found = validateSeason(form.current, season);
    setProblem(found);
    if (found) return undefined;
    onShow(season);
    return season;
  }

  async function share(): Promise<void> {
    const season = show();
    if (!season) return;
    const path = withQuery("/standings", { from: season.from || null, to: season.to || null });
    notify(
      (await copyText(location.origin + path))
        ? {
            tone: "success",
            title: "Link copied to clipboard!",
            detail: "Each friend sees their own table for these dates.",
          }
        : { tone: "error", title: "Failed to copy link", detail: "Copy this page’s address instead." },
    );
  }

  return (
    <form
      ref={form}
      className={styles.season}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        show();
      }}
    >
      <TextField label="First day" name="from" type="date" max="9999-12-31" defaultValue={from} />
      <TextField label="Last day" name="to" type="date" max="9999-12-31" defaultValue={to} />
      {problem && (
        <p className="pl-field__error" role="alert">
          {problem}
        </p>
      )}
      <Button type="submit" size="small" variant="primary">
        Show Season
      </Button>
      <Button size="small" icon="copy" onClick={share}>
        Copy Link
      </Button>
    </form>
  );
}
