import { getPriority, setPriority } from "node:os";
import { isUserError, messageOf, UserError, type ErrorCode } from "#lib/errors.ts";

// Not an import: the bundler would otherwise try to follow the worker's path.
const { Worker, parentPort } = process.getBuiltinModule("node:worker_threads");

interface Request {
  id: number;
  name: string;
  input: unknown;
}

type Reply =
  | { id: number; progress: number }
  | { id: number; value: unknown }
  | { id: number; code: ErrorCode | undefined; message: string; stack: string | undefined };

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
    const { code, message, stack } = reply;
    call?.reject(code ? new UserError(code, message) : Object.assign(new Error(message), { stack }));
  }

  #fail(error: unknown): void {
    this.alive = false;
    for (const call of this.#calls.values()) call.reject(error);
    this.#calls.clear();
  }
}

/** Lets the browser and the web server go first on a busy machine. Only Linux gives each thread its own priority. */
export function stepAside(priority: number): void {
  if (process.platform === "linux") setPriority(Math.max(priority, getPriority()));
}

/** The worker's side of `Thread`. Calls are answered one at a time, in order. */
export function answerCalls(answer: (name: string, input: never, onProgress: OnProgress) => unknown): void {
  const send = (reply: Reply): void => parentPort?.postMessage(reply);
  let previous = Promise.resolve();
  parentPort?.on("message", ({ id, name, input }: Request) => {
    previous = previous.then(async () => {
      try {
        send({ id, value: await answer(name, input as never, (progress) => send({ id, progress })) });
      } catch (error) {
        const stack = Error.isError(error) ? error.stack : undefined;
        send({ id, code: isUserError(error) ? error.code : undefined, message: messageOf(error), stack });
      }
    });
  });
}
