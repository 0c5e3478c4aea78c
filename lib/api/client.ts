import type { z } from "zod";
import { UserError, type ErrorCode } from "#lib/errors.ts";
import type { Endpoint, ParamsOf } from "./endpoint.ts";

/** An endpoint's path parameters by name, beside its `query` and `body`. */
export type CallInput<E extends Endpoint> = ParamsOf<E> & {
  query?: z.input<E["query"]>;
  body?: z.input<E["body"]>;
};

export function urlOf<E extends Endpoint>({ path }: E, input: CallInput<E>): string {
  const values: Record<string, unknown> = input;
  const filled = path.replaceAll(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(String(values[name])));
  const pairs = Object.entries(input.query ?? {}).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(pairs.map(([name, value]) => [name, String(value)]));
  return search.size > 0 ? `${filled}?${search}` : filled;
}

/** A refusal becomes a `UserError`, and so does a server that cannot be reached, with the code `unavailable`. */
export async function call<E extends Endpoint>(
  endpoint: E,
  input: CallInput<E>,
  init?: RequestInit,
): Promise<E["result"]> {
  let response: Response;
  let answer: { error: { code: ErrorCode; message: string } };
  try {
    response = await fetch(urlOf(endpoint, input), {
      method: endpoint.method,
      ...(input.body !== undefined && {
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(input.body),
      }),
      ...init,
    });
    answer = await response.json();
  } catch {
    throw new UserError("unavailable", "The server cannot be reached. Check that Candlemark is running.");
  }
  if (response.ok) return answer;
  throw new UserError(response.status === 500 ? "unavailable" : answer.error.code, answer.error.message);
}

/** Whether the same request might succeed later. */
export function isTemporary(error: unknown): boolean {
  return error instanceof UserError && error.code === "unavailable";
}

export function isSignedOut(error: unknown): boolean {
  return error instanceof UserError && error.code === "unauthorized";
}
