import { errorStatuses, isUserError } from "#lib/errors.ts";
import { log } from "#lib/log.ts";
import { explained } from "#lib/storage-errors.ts";

export function errorResponse(thrown: unknown): Response {
  const error = explained(thrown);
  if (isUserError(error)) {
    if (error.code === "unavailable") log("warn", "request refused", { message: error.message });
    return Response.json(
      { error: { code: error.code, message: error.message } },
      { status: errorStatuses[error.code] },
    );
  }
  log("error", "request failed", { error });
  const message = "Something went wrong on the server. Its log has the details.";
  return Response.json({ error: { code: "internal", message } }, { status: 500 });
}
