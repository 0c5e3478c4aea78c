import type { z } from "zod";
import { afterPaint } from "#components/data/after-paint.ts";
import { Observable } from "#components/data/observable.ts";
import { call, isSignedOut, isTemporary } from "#lib/api/client.ts";
import { recordLabel } from "#lib/api/endpoints/labelling.ts";
import { recordEdit } from "#lib/api/endpoints/review.ts";
import { messageOf } from "#lib/errors.ts";
import { AUTHOR_HEADER, LOCAL } from "#lib/schemas/access.ts";
import type { Me } from "#lib/schemas/accounts.ts";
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
  /** The id of the account that wrote it. Absent where there were no accounts. */
  author?: string;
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
 * Only their author sees or sends them, so they outlast a sign-out, and are never saved as somebody else's.
 */
class Outbox extends Observable<State> {
  #sending = false;
  #user: { me: Me; onSignedOut: () => void } | undefined;
  readonly #awaited = new Map<string, (receipt: Receipt) => void>();

  post(projectId: string, answer: Answer, onReceipt: (receipt: Receipt) => void): void {
    this.#awaited.set(answer.id, onReceipt);
    this.#add(projectId, answer.id, { answer });
  }

  postEdit(projectId: string, edit: EditDraft): void {
    this.#add(projectId, edit.id, { edit });
  }

  /** Sends what is theirs, from earlier pages too, until what it returns is called. */
  open(me: Me, onSignedOut: () => void): () => void {
    this.#user = { me, onSignedOut };
    void this.#send();
    return () => (this.#user = undefined);
  }

  holdsAny(): boolean {
    return stored().length > 0;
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
    return this.#mine().flatMap(({ answer }) => answer?.sampleId ?? []);
  }

  #mine(): Letter[] {
    const me = this.#user?.me;
    return stored().filter(
      ({ author = LOCAL.id }) => author === me?.id || (author === LOCAL.id && me?.founder),
    );
  }

  #add(projectId: string, id: string, content: Content): void {
    const order = (stored().at(-1)?.order ?? 0) + 1;
    store({ key: PREFIX + id, order, projectId, author: this.#user?.me.id, ...content });
    void this.#send();
  }

  #refresh(unreachable = this.state.unreachable): Letter | undefined {
    const { waiting = [], refused = [] } = Object.groupBy(this.#mine(), ({ refusal }) =>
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
    // Another tab may have signed somebody else in, and the server then refuses.
    const headers = { [AUTHOR_HEADER]: this.#user?.me.id ?? "" };
    const init = { headers, signal: AbortSignal.timeout(TIMEOUT_MS) };
    try {
      if (edit) await call(recordEdit, { id, body: edit }, init);
      else {
        const receipt = await call(recordLabel, { id, body: answer }, init);
        this.#awaited.get(answer.id)?.(receipt);
      }
      localStorage.removeItem(key);
    } catch (error) {
      if (isSignedOut(error)) this.#user?.onSignedOut();
      if (isSignedOut(error) || isTemporary(error)) return false;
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
