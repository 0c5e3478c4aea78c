import { isUserError, messageOf, UserError } from "#lib/errors.ts";
import { dataFolder, dataPlace, unwritableFolder } from "#lib/paths.ts";

/** Known by their words, since Prisma wraps a driver's error and drops its code. */
const failures: [RegExp, (cause: string) => string][] = [
  [
    /database or disk is full|no space left on device|disk quota exceeded/i,
    (cause) => `The disk is full (${cause}). All that was saved is safe. Free some space, and try again.`,
  ],
  [
    /disk I\/O error/,
    (cause) =>
      `The disk that holds ${dataFolder()} failed (${cause}). Check it and its free space, and try again.`,
  ],
  [
    /attempt to write a readonly database|unable to open database file/,
    (cause) => unwritableFolder(cause).message,
  ],
  [
    /database disk image is malformed|file is not a database|malformed database schema/,
    (cause) =>
      `The database in ${dataFolder()} is damaged (${cause}). Bring back a backup with \`candlemark restore\`, which keeps the damaged file.`,
  ],
  [
    /Can't reach database server|Server has closed the connection|Connection terminated|^(ConnectionClosed|DatabaseNotReachable|SocketTimeout)$|terminating connection|the database system is [\w ]+|connection error and is not queryable|timeout exceeded when trying to connect|^(connect ECONNREFUSED|read ECONNRESET|write EPIPE)/,
    (cause) => `The database at ${dataPlace()} does not answer (${cause}). Try again once it is back.`,
  ],
];

/** Turns a failure of the disk or the database into a `UserError`. Any other error comes back as it is. */
export function explained(error: unknown): unknown {
  if (isUserError(error)) {
    // Prisma puts the name of its query before a refusal to connect.
    const isWrapped = error.name.startsWith("PrismaClient");
    return isWrapped ? new UserError(error.code, error.message.split("\n").at(-1) ?? "") : error;
  }
  const message = messageOf(error instanceof AggregateError ? error.errors[0] : error);
  for (const [pattern, explain] of failures) {
    const cause = pattern.exec(message)?.[0];
    if (cause) return new UserError("unavailable", explain(cause));
  }
  return error;
}
