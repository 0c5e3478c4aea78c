import type { z } from "zod";
import { messageOf, UserError } from "#lib/errors.ts";
import { parseInput } from "#lib/schemas/parse.ts";
import type { Endpoint, ParamsOf } from "./endpoint.ts";
import { errorResponse } from "./error-response.ts";
import { refuseForeign } from "./guard.ts";

const MOST_JSON_BYTES = 4 * 2 ** 20;

interface Input<E extends Endpoint> {
  params: ParamsOf<E>;
  query: z.output<E["query"]>;
  body: z.output<E["body"]>;
  request: Request;
}

type Handler = (request: Request, context: { params: Promise<unknown> }) => Promise<Response>;

/** Serves an endpoint: guards it, parses its input, and turns results and errors into responses. */
export function route<E extends Endpoint>(
  endpoint: E,
  handle: (input: Input<E>) => E["result"] | Promise<E["result"]>,
): Handler {
  return async (request, context) => {
    try {
      refuseForeign(request);
      const { searchParams } = new URL(request.url);
      const result = await handle({
        request,
        params: await context.params,
        query: endpoint.query && parseInput(endpoint.query, Object.fromEntries(searchParams)),
        body: endpoint.body && parseInput(endpoint.body, await readJson(request)),
      } as Input<E>);
      if (result instanceof Response) return result;
      return Response.json(result ?? {}, { headers: { "Cache-Control": "no-store" } });
    } catch (error) {
      return errorResponse(error);
    }
  };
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
