import { setTimeout as sleep } from "node:timers/promises";
import { log, logFailure } from "#lib/log.ts";
import { SECOND } from "#lib/market/time.ts";
import { finishJobs } from "#lib/services/jobs.ts";

/** Both are within the ten seconds that Docker allows. */
const GRACE = 7 * SECOND;
const LIMIT = 9 * SECOND;

/** On a signal, `windDown` and the jobs under way get a few seconds. A second signal ends the wait. */
export function stopOnSignal(windDown: () => Promise<unknown>): void {
  const deadline = Promise.withResolvers<void>();
  let isStopping = false;
  const stop = async (signal: string): Promise<void> => {
    if (isStopping) return deadline.resolve();
    isStopping = true;
    log("info", "stopping", { signal });
    setTimeout(deadline.resolve, GRACE);
    const finish = async (): Promise<void> => {
      await Promise.race([windDown().catch(logFailure("winding down failed")), deadline.promise]);
      await finishJobs(deadline.promise);
    };
    await Promise.race([finish(), sleep(LIMIT)]);
    log("info", "stopped");
    process.exit(0);
  };
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => void stop(signal));
}
