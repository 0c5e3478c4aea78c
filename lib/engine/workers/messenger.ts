import { logFailure } from "#lib/log.ts";
import type { Address, Session } from "#lib/store/postgres/session.ts";

const CHECK_EVERY_MS = 500;

type Message = { id: number; from: Address; question: unknown } | { id: number; answer: unknown };

/** Questions and answers between processes. They bypass the queues: one process must answer, and the asker is waiting. */
export class Messenger {
  answer: (question: never) => Promise<unknown> = () => Promise.resolve(undefined);
  readonly #session: Session;
  readonly #waiting = new Map<number, (answer: unknown) => void>();
  #nextId = 0;

  constructor(session: Session) {
    this.#session = session;
    session.on(
      "message",
      (message) => void this.#receive(message as Message).catch(logFailure("answer failed")),
    );
    session.on("lost", () => this.#waiting.forEach((resolve) => resolve(undefined)));
  }

  /** Undefined if either side's connection ended first. */
  async ask(to: Address, question: unknown): Promise<unknown> {
    const from = await this.#session.address();
    const id = this.#nextId++;
    const { promise, resolve, reject } = Promise.withResolvers();
    this.#waiting.set(id, resolve);
    const giveUpIfGone = async (): Promise<void> => {
      if (!(await this.#session.holders("process")).some(({ address }) => address === to)) resolve(undefined);
    };
    using _checks = setInterval(() => void giveUpIfGone().catch(reject), CHECK_EVERY_MS);
    this.#session.send(to, { id, from, question } satisfies Message).catch(reject);
    return await promise.finally(() => this.#waiting.delete(id));
  }

  async #receive(message: Message): Promise<void> {
    if ("answer" in message) return this.#waiting.get(message.id)?.(message.answer);
    const reply = (answer: unknown) =>
      this.#session.send(message.from, { id: message.id, answer } satisfies Message);
    // The asker waits for as long as this process lives, so it must hear something.
    await this.answer(message.question as never)
      .then(reply)
      .catch(() => reply(undefined));
  }
}
