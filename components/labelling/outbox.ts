import type { z } from "zod";
import { Observable } from "#components/data/observable.ts";
import { call, isTemporary } from "#lib/api/client.ts";
import { recordLabel } from "#lib/api/endpoints/labelling.ts";
import { messageOf } from "#lib/errors.ts";
import type { NewLabel } from "#lib/schemas/labels.ts";
import type { Receipt } from "#lib/services/labels.ts";

const PREFIX = "outbox:";
const RETRY_MS = 1000;
const TIMEOUT_MS = 10_000;

export type Answer = z.input<typeof NewLabel>;

export interface Letter {
  key: string;
  order: number;
  projectId: string;
  answer: Answer;
  /** Why the server will not take it. It stays until the analyst has seen that. */
  refusal?: string;
}

interface State {
  waiting: Letter[];
  refused: Letter[];
  unreachable: boolean;
}

/**
 * Answers wait in the browser's own storage until the server has them on disk. Each has its own key, so tabs
 * cannot overwrite each other's; any tab may send any of them, oldest first, since sending twice is harmless.
 */
class Outbox extends Observable<State> {
  #sending = false;
  readonly #awaited = new Map<string, (receipt: Receipt) => void>();

  post(projectId: string, answer: Answer, onReceipt: (receipt: Receipt) => void): void {
    const order = (stored().at(-1)?.order ?? 0) + 1;
    store({ key: PREFIX + answer.id, order, projectId, answer });
    this.#awaited.set(answer.id, onReceipt);
    void this.#send();
  }

  /** Sends what earlier pages left behind. */
  resume(): void {
    void this.#send();
  }

  retry(letter: Letter): void {
    store({ ...letter, refusal: undefined });
    void this.#send();
  }

  discard({ key }: Letter): void {
    localStorage.removeItem(key);
    this.#refresh();
  }

  /** The samples whose answers, from any tab, the server has yet to see. */
  unsentSamples(): string[] {
    return stored().map(({ answer }) => answer.sampleId);
  }

  #refresh(unreachable = this.state.unreachable): Letter | undefined {
    const { waiting = [], refused = [] } = Object.groupBy(stored(), ({ refusal }) =>
      refusal ? "refused" : "waiting",
    );
    this.update({ waiting, refused, unreachable: unreachable && waiting.length > 0 });
    return waiting[0];
  }

  async #send(): Promise<void> {
    let letter = this.#refresh();
    if (this.#sending) return;
    this.#sending = true;
    while (letter) {
      const reached = await this.#deliver(letter);
      this.#refresh(!reached);
      if (!reached) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      letter = this.#refresh();
    }
    this.#sending = false;
  }

  async #deliver(letter: Letter): Promise<boolean> {
    const { key, projectId, answer } = letter;
    try {
      const receipt = await call(
        recordLabel,
        { id: projectId, body: answer },
        { signal: AbortSignal.timeout(TIMEOUT_MS) },
      );
      localStorage.removeItem(key);
      this.#awaited.get(answer.id)?.(receipt);
    } catch (error) {
      if (isTemporary(error)) return false;
      store({ ...letter, refusal: messageOf(error) });
    }
    this.#awaited.delete(answer.id);
    return true;
  }
}

function store(letter: Letter): void {
  localStorage.setItem(letter.key, JSON.stringify(letter));
}

function stored(): Letter[] {
  return Object.entries<string>(localStorage)
    .filter(([key]) => key.startsWith(PREFIX))
    .map(([, json]): Letter => JSON.parse(json))
    .toSorted((a, b) => a.order - b.order);
}

export const outbox = new Outbox({ waiting: [], refused: [], unreachable: false });
