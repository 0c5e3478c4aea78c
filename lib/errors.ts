/** The HTTP status of each kind of refusal. */
export const errorStatuses = {
  invalid: 400,
  unauthorized: 401,
  forbidden: 403,
  "not-found": 404,
  conflict: 409,
  cancelled: 409,
  "too-large": 413,
  unreadable: 422,
  "too-many": 429,
  upstream: 502,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof errorStatuses;

/** A failure that the user can act on. Its message says what, where and what to do. */
export class UserError extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** Goes by the code, because `instanceof` fails across bundles and threads. */
export function isUserError(error: unknown): error is UserError {
  return Error.isError(error) && "code" in error && Object.hasOwn(errorStatuses, String(error.code));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
