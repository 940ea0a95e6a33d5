import { useLocation, useSearchParams } from "react-router";

const PROBE_ORIGIN = "http://local.invalid";
const SIGN_IN_PAGES = /^\/(login|signup)\/*$/i;

/**
 * The `next` of a link, if it names a page of this site. It is parsed as a browser would parse it,
 * because `//host`, `/\host` and `/.//host` all look local and are not.
 */
export function returnPath(search: URLSearchParams): string | null {
  const next = search.get("next");
  if (!next?.startsWith("/")) return null;
  try {
    const url = new URL(next, PROBE_ORIGIN);
    if (url.origin !== PROBE_ORIGIN || url.pathname.startsWith("//") || SIGN_IN_PAGES.test(url.pathname)) return null;
    return url.pathname + url.search + url.hash;
  } catch {
    return null;
  }
}

/** Where the link that opened this page asks to go afterwards. */
export const useReturnPath = (): string | null => returnPath(useSearchParams()[0]);

/** The current path with its query and fragment, to pass as another page's `next`. */
export function useCurrentPath(): string {
  const { pathname, search, hash } = useLocation();
  return pathname + search + hash;
}
