import { logFailure } from "#lib/log.ts";

/** Works now, and again `pause` milliseconds after each end, for as long as the process lives. */
export function repeat(name: string, pause: number, work: () => Promise<unknown>): void {
  void work()
    .catch(logFailure(`${name} failed`))
    .finally(() => setTimeout(() => repeat(name, pause, work), pause).unref());
}
