import { useSearchParams } from "react-router";

interface ListAddress {
  search: URLSearchParams;
  page: number;
  /** Updates the URL's parameters. An empty value removes one, and `page` is reset unless it is among the changes. */
  choose: (changes: Record<string, string>) => void;
}

/**
 * A list's tab, filters and page live in the address, so that Back from a bet returns to the same list. Lists that
 * share a screen each name their own `pageParameter`.
 */
export function useListAddress(pageParameter = "page"): ListAddress {
  const [search, setSearch] = useSearchParams();
  return {
    search,
    page: Number(/^[1-9]\d{0,3}$/.exec(search.get(pageParameter) ?? "") ?? 1),
    choose(changes) {
      // The router's copy lags a render behind, which would lose the first of two quick choices.
      const next = { ...Object.fromEntries(new URLSearchParams(location.search)), [pageParameter]: "", ...changes };
      setSearch(
        Object.entries(next).filter(([, value]) => value !== ""),
        { replace: true },
      );
    },
  };
}
