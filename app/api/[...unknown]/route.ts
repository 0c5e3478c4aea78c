import { errorResponse } from "#lib/api/error-response.ts";
import { UserError } from "#lib/errors.ts";

function notFound({ method, url }: Request): Response {
  return errorResponse(
    new UserError("not-found", `There is no endpoint ${method} ${new URL(url).pathname}.`),
  );
}

export { notFound as GET, notFound as POST, notFound as PUT, notFound as PATCH, notFound as DELETE };
