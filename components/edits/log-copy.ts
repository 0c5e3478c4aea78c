import { Observable } from "#components/data/observable.ts";
import { outbox } from "#components/labelling/outbox.ts";
import { call } from "#lib/api/client.ts";
import { readLog } from "#lib/api/endpoints/review.ts";
import { messageOf } from "#lib/errors.ts";
import type { ChangeDraft, EditDraft } from "#lib/schemas/edits.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";

const POLL_MS = 3000;

/** An edit that can be reverted, with where it was made. */
type Step = Omit<EditDraft, "changes">;

interface State {
  /** Undefined until the whole log has arrived. */
  saved: LabelEntry[] | undefined;
  /** Edits that `saved` may not hold yet. */
  pending: EditDraft[];
  undo: Step[];
  redo: Step[];
  trouble: string | undefined;
}

/** The browser's copy of a project's label log, with the edits on their way to it. */
export class LogCopy extends Observable<State> {
  readonly #projectId: string;
  #syncing = Promise.resolve();
  #waiting = 0;

  constructor(projectId: string) {
    super({ saved: undefined, pending: [], undo: [], redo: [], trouble: undefined });
    this.#projectId = projectId;
  }

  /** Keeps up with the server until what it returns is called. */
  follow(): () => void {
    const unsubscribe = outbox.subscribe(() => this.#watchOutbox());
    const timer = setInterval(() => this.#sync(), POLL_MS);
    this.#watchOutbox();
    this.#sync();
    return () => {
      unsubscribe();
      clearInterval(timer);
    };
  }

  edit(source: EditDraft["source"], changes: ChangeDraft[]): void {
    this.update({ undo: [...this.state.undo, this.#post(source, changes)], redo: [] });
  }

  /** Reverts the top of one stack, and puts the revert on the other. */
  revert(stack: "undo" | "redo"): void {
    const step = this.state[stack].at(-1);
    if (!step) return;
    const other = stack === "undo" ? "redo" : "undo";
    const reverted = this.#post(step.source, [{ action: "revert", editId: step.id }]);
    this.update({ [stack]: this.state[stack].slice(0, -1), [other]: [...this.state[other], reverted] });
  }

  #post(source: EditDraft["source"], changes: ChangeDraft[]): Step {
    const step = { id: crypto.randomUUID(), source };
    outbox.postEdit(this.#projectId, { ...step, changes });
    return step;
  }

  #unsent(): EditDraft[] {
    return outbox.state.waiting.flatMap(
      ({ projectId, edit }) => (projectId === this.#projectId && edit) || [],
    );
  }

  #watchOutbox(): void {
    const { pending } = this.state;
    const fresh = this.#unsent().filter(({ id }) => pending.every((edit) => edit.id !== id));
    if (fresh.length > 0) this.update({ pending: [...pending, ...fresh] });
    if (outbox.state.waiting.length < this.#waiting) this.#sync();
    this.#waiting = outbox.state.waiting.length;
  }

  #sync(): void {
    this.#syncing = this.#syncing
      .then(() => this.#catchUp())
      .catch((error) => this.update({ trouble: messageOf(error) }));
  }

  async #catchUp(): Promise<void> {
    // What has left the outbox by now is either in the log that follows, or was refused.
    const unsent = new Set(this.#unsent().map(({ id }) => id));
    const settled = this.state.pending.filter(({ id }) => !unsent.has(id));
    let saved = this.state.saved ?? [];
    for (;;) {
      const query = { after: saved.at(-1)?.position ?? 0 };
      const { entries } = await call(readLog, { id: this.#projectId, query });
      if (entries.length === 0) break;
      saved = saved.concat(entries);
    }
    if (saved === this.state.saved && settled.length === 0) return;
    this.update({ saved, pending: this.state.pending.filter((edit) => !settled.includes(edit)) });
  }
}
