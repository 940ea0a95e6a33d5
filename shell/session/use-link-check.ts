import { type UseQueryResult, useQuery } from "@tanstack/react-query";

/** Asks once what a link's token is good for, without spending it. */
export function useLinkCheck<Link>(
  token: string,
  check: (input: { body: { token: string } }) => Promise<Link>,
): UseQueryResult<Link> {
  return useQuery({
    queryKey: ["link", token],
    queryFn: () => check({ body: { token } }),
    // Signing in refetches other queries, and this one would then call the link spent.
    staleTime: "static",
    gcTime: 0,
  });
}
