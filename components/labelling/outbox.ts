import type { z } from "zod";
import { afterPaint } from "#components/data/after-paint.ts";
import { Observable } from "#components/data/observable.ts";
import { call, isTemporary } from "#lib/api/client.ts";
import { recordLabel } from "#lib/api/endpoints/labelling.ts";
import { recordEdit } from "#lib/api/endpoints/review.ts";
import { messageOf } from "#lib/errors.ts";
import type { EditDraft } from "#lib/schemas/edits.ts";
import type { NewLabel } from "#lib/schemas/labels.ts";
import type { Receipt } from "#lib/services/labels.ts";

const PREFIX = "outbox:";
const RETRY_MS = 1000;
const TIMEOUT_MS = 10_000;

export type Answer = z.input<typeof NewLabel>;

type Content = { answer: Answer; edit?: never } | { edit: EditDraft; answer?: never };

export type Letter = Content & {
  key: string;
  order: number;
  projectId: string;
  /** Why the server will not take it. It stays until the analyst has seen that. */
  refusal?: string;
};

interface State {
  waiting: Letter[];
  refused: Letter[];
  unreachable: boolean;
}

/**
 * Answers and edits wait in the browser's own storage until the server has them on disk. Each has its own key, so tabs
 * cannot overwrite each other's; any tab may send any of them, oldest first, since sending twice is harmless.
 */
class Outbox extends Observable<State> {
  #sending = false;
  readonly #awaited = new Map<string, (receipt: Receipt) => void>();

  post(projectId: string, answer: Answer, onReceipt: (receipt: Receipt) => void): void {
    this.#awaited.set(answer.id, onReceipt);
    this.#add(projectId, answer.id, { answer });
  }

  postEdit(projectId: string, edit: EditDraft): void {
    this.#add(projectId, edit.id, { edit });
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
    return stored().flatMap(({ answer }) => answer?.sampleId ?? []);
  }

  #add(projectId: string, id: string, content: Content): void {
    const order = (stored().at(-1)?.order ?? 0) + 1;
    store({ key: PREFIX + id, order, projectId, ...content });
    void this.#send();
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
    await afterPaint();
    while (letter) {
      const reached = await this.#deliver(letter);
      this.#refresh(!reached);
      if (!reached) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      letter = this.#refresh();
    }
    this.#sending = false;
  }

  async #deliver(letter: Letter): Promise<boolean> {
    const { key, projectId: id, answer, edit } = letter;
    const patience = { signal: AbortSignal.timeout(TIMEOUT_MS) };
    try {
      if (edit) await call(recordEdit, { id, body: edit }, patience);
      else {
        const receipt = await call(recordLabel, { id, body: answer }, patience);
        this.#awaited.get(answer.id)?.(receipt);
      }
      localStorage.removeItem(key);
    } catch (error) {
      if (isTemporary(error)) return false;
      store({ ...letter, refusal: messageOf(error) });
    }
    if (answer) this.#awaited.delete(answer.id);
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
