import type { z } from "zod";
import type { ProjectCircle, ServerCircle } from "#lib/schemas/access.ts";

/** One HTTP operation. The route that serves it and the client that calls it are both typed by this. */
export interface Endpoint {
  method: "GET" | "POST" | "PATCH" | "DELETE";
  path: string;
  /** Who may call it, once there are accounts. */
  access: ProjectCircle | ServerCircle;
  summary: string;
  /** It goes ahead of other requests. */
  isUrgent?: boolean;
  query?: z.ZodType;
  /** JSON. An endpoint that takes a file's bytes has none, and reads the request itself. */
  body?: z.ZodType;
  /** Which side is a file's bytes, where one is not JSON. */
  file?: "request" | "response";
  /** What the OpenAPI document promises of the result. The compiler holds `result` to it. */
  reply?: z.ZodType;
  /** Only a type. */
  result?: unknown;
}

/** Stands for an endpoint's `result`. */
export function returns<Result>(): Result {
  return undefined as Result;
}

/** Whatever lies under a project is opened by a role in that project, and nothing else is. */
type FittingAccess<Path> = Path extends `/api/projects/{id}${string}` ? ProjectCircle : ServerCircle;

type Promised<Reply> = Reply extends z.ZodType ? z.output<Reply> : unknown;

export function endpoint<
  const E extends Endpoint & { access: FittingAccess<E["path"]>; result?: Promised<E["reply"]> },
>(definition: E): E {
  return definition;
}

type ParamNames<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Name | ParamNames<Rest>
  : never;

export type ParamsOf<E extends Endpoint> = Record<ParamNames<E["path"]>, string>;
