/** Starting a thread costs many times what a small job does, so the thread of a brief job waits for the next. */
import { MINUTE, SECOND } from "#lib/market/time.ts";
import { assetPath, dataPlace } from "#lib/paths.ts";
import { singleton } from "#lib/singleton.ts";
import { Thread } from "../threads.ts";

/** A longer job may have left much memory behind, which stopping its thread frees at once. */
const BRIEF = 2 * SECOND;
const IDLE_LIFE = 5 * MINUTE;

interface Spare {
  thread: Thread;
  expiry: NodeJS.Timeout;
}

/** A thread keeps the store that it started with. */
const spares = singleton("spare job threads", () => new Map<string, Spare>());

export interface JobThread {
  thread: Thread;
  /** Only a thread that is not in the middle of a job can be kept. */
  release: (succeeded: boolean) => Promise<void>;
}

function takeSpare(place: string): Thread | undefined {
  const spare = spares.get(place);
  spares.delete(place);
  clearTimeout(spare?.expiry);
  return spare?.thread.alive ? spare.thread : undefined;
}

export function takeJobThread(): JobThread {
  const [place, startedAt] = [dataPlace(), Date.now()];
  const thread = takeSpare(place) ?? new Thread(assetPath("jobThread"));
  return {
    thread,
    async release(succeeded) {
      if (!succeeded || Date.now() - startedAt > BRIEF || spares.has(place)) return thread.stop();
      spares.set(place, {
        thread,
        expiry: setTimeout(() => void takeSpare(place)?.stop(), IDLE_LIFE).unref(),
      });
    },
  };
}
