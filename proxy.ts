import { errorResponse } from "#lib/api/error-response.ts";
import { refuseForeign } from "#lib/api/guard.ts";

export function proxy(request: Request): Response | undefined {
  try {
    refuseForeign(request);
    return undefined;
  } catch (error) {
    return errorResponse(error);
  }
}

// `route` guards the API itself, because a proxy would hold every upload in memory.
export const config = { matcher: "/((?!api/|_next/static/).*)" };
