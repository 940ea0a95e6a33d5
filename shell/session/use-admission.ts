import { useQuery } from "@tanstack/react-query";
import { wasRefused } from "../../widgets/data/error-message.ts";
import { useSite } from "../../widgets/data/site.ts";
import { useApi } from "../../widgets/host/provider.tsx";
import { returnPath } from "../routing/use-return-path.ts";

/** The code in the path of a bet, an invitation or the host's claim link, or in that of a popup that leads to one. */
function codeIn(path: string | null): string | undefined {
  if (path?.startsWith("/connect?")) return codeIn(returnPath(new URLSearchParams(path.slice(path.indexOf("?")))));
  return /^\/(?:(?:b|bet|join|invite)\/|claim#)([\w-]{1,200})/.exec(path ?? "")?.[1];
}

interface Admission {
  /** `open` is a site that anyone may join. On any other, the visitor is `invited` or `uninvited`. */
  status: "loading" | "open" | "invited" | "uninvited";
  /** What to send with the new account. */
  invitation?: string;
}

/**
 * Whether a visitor who is on their way to `path` may make an account. If the server cannot be asked, they may try:
 * it has the last word, and its refusal says what to do.
 */
export function useAdmission(path: string | null): Admission {
  const api = useApi();
  const site = useSite();
  const code = codeIn(path);
  const inviteOnly = site.data?.signup === "invite";
  const check = useQuery({
    queryKey: ["admission", code],
    async queryFn() {
      const id = code ?? "";
      const invitation = id.startsWith("bet_") ? (await api("GET /bets/{id}", { params: { id } })).shareCode : id;
      const { isUsable } = await api("POST /auth/invitation/check", { body: { invitation } });
      return isUsable ? invitation : null;
    },
    enabled: inviteOnly && code !== undefined,
  });
  if (site.isPending && site.failureCount === 0) return { status: "loading" };
  if (!inviteOnly) return { status: "open", invitation: code };
  if (!code || check.data === null || wasRefused(check.error)) return { status: "uninvited" };
  return check.isPending ? { status: "loading" } : { status: "invited", invitation: check.data ?? code };
}
