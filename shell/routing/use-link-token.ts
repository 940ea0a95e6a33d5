import { useState } from "react";
import { useLocation } from "react-router";

/** The secret in the address's fragment. It is remembered, because following the skip link replaces the fragment. */
export function useLinkToken(prefix: string): string | undefined {
  const given = useLocation().hash.slice(1);
  const [token, setToken] = useState<string>();
  if (given.startsWith(`${prefix}_`) && given !== token) setToken(given);
  return token;
}
