import { errorStatuses, isUserError } from "#lib/errors.ts";

export function errorResponse(error: unknown): Response {
  if (isUserError(error)) {
    return Response.json(
      { error: { code: error.code, message: error.message } },
      { status: errorStatuses[error.code] },
    );
  }
  console.error(error);
  const message = "Something went wrong on the server. Its log has the details.";
  return Response.json({ error: { code: "internal", message } }, { status: 500 });
}
