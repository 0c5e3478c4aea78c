import { isUserError } from "#lib/errors.ts";
import { explained } from "#lib/storage-errors.ts";

const LEVELS = ["info", "warn", "error"] as const;

/** One line of JSON on standard error. `CANDLEMARK_LOG` names the lowest level that is written. */
export function log(level: (typeof LEVELS)[number], event: string, fields: object = {}): void {
  const lowest = LEVELS.find((each) => each === process.env.CANDLEMARK_LOG) ?? "warn";
  if (LEVELS.indexOf(level) < LEVELS.indexOf(lowest)) return;
  const line = JSON.stringify(
    { time: new Date(), level, event, pid: process.pid, ...fields },
    (_, value: unknown) => (Error.isError(value) ? { message: value.message, stack: value.stack } : value),
  );
  process.stderr.write(`${line}\n`);
}

/** For `catch`, where nobody waits for the work. A failure with a known cause is only a warning. */
export function logFailure(event: string): (error: unknown) => void {
  return (thrown) => {
    const error = explained(thrown);
    if (isUserError(error)) log("warn", event, { message: error.message });
    else log("error", event, { error });
  };
}
