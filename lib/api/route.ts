import type { z } from "zod";
import { messageOf, UserError } from "#lib/errors.ts";
import type { Caller } from "#lib/schemas/access.ts";
import { parseInput } from "#lib/schemas/parse.ts";
import { claim } from "#lib/services/callers.ts";
import { singleton } from "#lib/singleton.ts";
import { authorize } from "./authorize.ts";
import type { Endpoint, ParamsOf } from "./endpoint.ts";
import { errorResponse } from "./error-response.ts";
import { refuseForeign } from "./guard.ts";
import { RightOfWay } from "./right-of-way.ts";

const MOST_JSON_BYTES = 4 * 2 ** 20;

const rightOfWay = singleton("right of way", () => new RightOfWay());

interface Input<E extends Endpoint> {
  params: ParamsOf<E>;
  query: z.output<E["query"]>;
  body: z.output<E["body"]>;
  request: Request;
  caller: E["access"] extends "anyone" ? undefined : Caller;
}

type Handler = (request: Request, context: { params: Promise<unknown> }) => Promise<Response>;

/** Serves an endpoint: guards it, parses its input, and turns results and errors into responses. A job that it starts is the caller's. */
export function route<E extends Endpoint>(
  endpoint: E,
  handle: (input: Input<E>) => E["result"] | Promise<E["result"] | Response>,
): Handler {
  const answer: Handler = async (request, context) => {
    try {
      refuseForeign(request);
      const params = await context.params;
      const caller = await authorize(endpoint, request.headers, (params as { id?: string })?.id ?? "");
      const { searchParams } = new URL(request.url);
      const result = await handle({
        request,
        caller,
        params,
        query: endpoint.query && parseInput(endpoint.query, Object.fromEntries(searchParams)),
        body: endpoint.body && parseInput(endpoint.body, await readJson(request)),
      } as Input<E>);
      if (result instanceof Response) return result;
      const { jobId } = (result ?? {}) as { jobId?: string };
      if (caller && jobId) await claim(jobId, caller);
      return json(result ?? {});
    } catch (error) {
      return errorResponse(error);
    }
  };
  return (...asked) => rightOfWay[endpoint.isUrgent ? "goFirst" : "giveWay"](() => answer(...asked));
}

/** An answer that no cache may keep, with the cookies that `from` sets. */
export function json(body: unknown, from?: Headers): Response {
  const cookies = (from?.getSetCookie() ?? []).map((cookie): [string, string] => ["Set-Cookie", cookie]);
  return Response.json(body, { headers: [["Cache-Control", "no-store"], ...cookies] });
}

async function readJson({ body }: Request): Promise<unknown> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of body ?? []) {
    size += piece.length;
    if (size > MOST_JSON_BYTES) throw new UserError("too-large", "A JSON body may hold 4 MB at most.");
    pieces.push(piece);
  }
  try {
    return size > 0 ? JSON.parse(new TextDecoder().decode(Buffer.concat(pieces))) : {};
  } catch (error) {
    throw new UserError("invalid", `The body is not JSON: ${messageOf(error)}`);
  }
}
