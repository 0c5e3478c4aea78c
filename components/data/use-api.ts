import {
  queryOptions,
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryOptions,
  type UseQueryResult,
} from "@tanstack/react-query";
import { call, urlOf, type CallInput } from "#lib/api/client.ts";
import type { Endpoint } from "#lib/api/endpoint.ts";

type Options<E extends Endpoint> = UseQueryOptions<E["result"], Error, E["result"], string[]>;

export function apiQuery<E extends Endpoint>(endpoint: E, input: CallInput<E>): Options<E> {
  return queryOptions({
    queryKey: [endpoint.path, urlOf(endpoint, input)],
    queryFn: () => call(endpoint, input),
  });
}

/** Reads an endpoint, and keeps the answer fresh. */
export function useApi<E extends Endpoint>(
  endpoint: E,
  input: CallInput<E>,
  options?: Partial<Options<E>>,
): UseQueryResult<E["result"]> {
  return useQuery({ ...apiQuery(endpoint, input), ...options });
}

/** Changes something on the server, and then refreshes whatever is on screen. */
export function useAction<E extends Endpoint>(
  endpoint: E,
  onSuccess?: (result: E["result"]) => void,
): UseMutationResult<E["result"], Error, CallInput<E>> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (input: CallInput<E>) => call(endpoint, input),
    onSuccess: (result) => {
      void queries.invalidateQueries();
      onSuccess?.(result);
    },
  });
}
