import { getPriority, setPriority } from "node:os";
import { setImmediate as yieldToOthers } from "node:timers/promises";
import { isUserError, messageOf, UserError, type ErrorCode } from "#lib/errors.ts";
import { databaseUrl } from "#lib/paths.ts";
import { finish, isStepwise } from "#lib/stepwise.ts";
import { explained } from "#lib/storage-errors.ts";

// Not an import: the bundler would otherwise try to follow the worker's path.
const { Worker, parentPort } = process.getBuiltinModule("node:worker_threads");

/** An error, on its way to another thread or process. */
export interface Failure {
  code: ErrorCode | "internal";
  message: string;
  stack?: string;
}

export function failureOf(thrown: unknown): Failure {
  const error = explained(thrown);
  const stack = Error.isError(error) ? error.stack : undefined;
  return { code: isUserError(error) ? error.code : "internal", message: messageOf(error), stack };
}

export function errorOf({ code, message, stack }: Failure): Error {
  return code === "internal" ? Object.assign(new Error(message), { stack }) : new UserError(code, message);
}

interface Request {
  id: number;
  name: string;
  input: unknown;
}

type Reply = { id: number; progress: number } | { id: number; value: unknown } | ({ id: number } & Failure);

export type OnProgress = (share: number) => void;

interface Call extends PromiseWithResolvers<unknown> {
  onProgress?: OnProgress;
}

/** A worker thread that answers calls by name. If it dies, its calls fail and `alive` turns false. */
export class Thread {
  alive = true;
  readonly #worker: InstanceType<typeof Worker>;
  readonly #calls = new Map<number, Call>();
  #nextId = 0;

  constructor(file: string, workerData?: unknown) {
    this.#worker = new Worker(file, { workerData, execArgv: [] });
    this.#worker.on("message", (reply: Reply) => this.#receive(reply));
    this.#worker.on("error", (error) => this.#fail(error));
    this.#worker.on("exit", () => this.#fail(new Error("A worker thread stopped.")));
  }

  call(name: string, input: unknown, onProgress?: OnProgress): Promise<unknown> {
    const call = { ...Promise.withResolvers(), onProgress };
    const id = this.#nextId++;
    this.#calls.set(id, call);
    this.#worker.ref();
    this.#worker.postMessage({ id, name, input } satisfies Request);
    return call.promise;
  }

  async stop(): Promise<void> {
    this.alive = false;
    await this.#worker.terminate();
  }

  #receive(reply: Reply): void {
    const call = this.#calls.get(reply.id);
    if ("progress" in reply) return call?.onProgress?.(reply.progress);
    this.#calls.delete(reply.id);
    if (this.#calls.size === 0) this.#worker.unref();
    if ("value" in reply) return call?.resolve(reply.value);
    call?.reject(errorOf(reply));
  }

  #fail(error: unknown): void {
    this.alive = false;
    for (const call of this.#calls.values()) call.reject(error);
    this.#calls.clear();
  }
}

/** Lets the browser and the web server go first on a busy machine. Only Linux gives each thread its own priority. */
export function stepAside(priority: number): void {
  // On PostgreSQL, a thread that was kept waiting with the write lock would hold up every machine.
  if (process.platform === "linux" && !databaseUrl()) setPriority(Math.max(priority, getPriority()));
}

/** The worker's side of `Thread`. Calls are answered one at a time, in order. Stepwise ones queue again after each step. */
export function answerCalls(answer: (name: string, input: never, onProgress: OnProgress) => unknown): void {
  const send = (reply: Reply): void => parentPort?.postMessage(reply);
  let line: Promise<unknown> = Promise.resolve();
  function inTurn<T>(work: () => T): Promise<Awaited<T>> {
    const result = line.then(work) as Promise<Awaited<T>>;
    line = Promise.allSettled([result]);
    return result;
  }
  async function reply({ id, name, input }: Request): Promise<void> {
    try {
      const begun = await inTurn(() => answer(name, input as never, (progress) => send({ id, progress })));
      const afterArrivals = <T>(step: () => T): Promise<Awaited<T>> =>
        yieldToOthers().then(() => inTurn(step));
      send({ id, value: isStepwise(begun) ? await finish(begun, afterArrivals) : begun });
    } catch (error) {
      send({ id, ...failureOf(error) });
    }
  }
  parentPort?.on("message", (request: Request) => void reply(request));
}
