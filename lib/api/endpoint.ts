import type { z } from "zod";

/** One HTTP operation. The route that serves it and the client that calls it are both typed by this. */
export interface Endpoint {
  method: "GET" | "POST" | "PATCH" | "DELETE";
  path: string;
  summary: string;
  query?: z.ZodType;
  /** JSON. An endpoint that takes a file's bytes has none, and reads the request itself. */
  body?: z.ZodType;
  /** Which side is a file's bytes, where one is not JSON. */
  file?: "request" | "response";
  /** Only a type. */
  result?: unknown;
}

/** Stands for an endpoint's `result`. */
export function returns<Result>(): Result {
  return undefined as Result;
}

export function endpoint<const E extends Endpoint>(definition: E): E {
  return definition;
}

type ParamNames<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Name | ParamNames<Rest>
  : never;

export type ParamsOf<E extends Endpoint> = Record<ParamNames<E["path"]>, string>;
