import type { ReactNode } from "react";
import { useSite } from "../../widgets/data/site.ts";

/** The end of a sentence, such as "For anything else, ...", with the host's address if they gave one. */
export function ContactHost(): ReactNode {
  const email = useSite().data?.contactEmail;
  if (!email) return "ask the person who runs this site";
  return (
    <>
      write to <a href={`mailto:${email}`}>{email}</a>
    </>
  );
}
