import { afterPaint } from "#components/data/after-paint.ts";
import { Observable } from "#components/data/observable.ts";
import type { SampleView, Shown } from "#components/views/view.ts";
import { call, isTemporary } from "#lib/api/client.ts";
import { takeSamples } from "#lib/api/endpoints/labelling.ts";
import { messageOf } from "#lib/errors.ts";
import { HELD, LEASE, REFILL_AT } from "#lib/schemas/labels.ts";
import type { Receipt } from "#lib/services/labels.ts";

import { outbox, type Answer } from "./outbox.ts";

const UNDO_DEPTH = 100;
const RETRY_MS = 1000;

export type Verdict = Omit<Answer, "id" | "sampleId" | "durationMs">;

export interface Answered {
  sample: Shown;
  verdict: Verdict;
  receipt?: Receipt;
}

interface State {
  /** The first is on screen. */
  held: Shown[];
  answered: Answered[];
  spent: boolean;
  trouble: string | undefined;
}

/** One tab's run of labelling. It holds the next few samples ready to show, so an answer waits for nothing. */
export class Session extends Observable<State> {
  readonly #projectId: string;
  readonly #view: SampleView;
  #shownAt = 0;
  #leasedAt = 0;
  #open = false;
  #refilling = false;

  constructor(projectId: string, view: SampleView) {
    super({ held: [], answered: [], spent: false, trouble: undefined });
    this.#projectId = projectId;
    this.#view = view;
  }

  /** Returns what closes it. */
  open(): () => void {
    this.#open = true;
    void this.#refill();
    return () => (this.#open = false);
  }

  answer(verdict: Verdict): void {
    const [sample, ...held] = this.state.held;
    if (!sample) return;
    const given: Answered = { sample, verdict };
    this.#post(
      sample,
      { ...verdict, durationMs: Math.round(performance.now() - this.#shownAt) },
      (receipt) => {
        this.update({
          answered: this.state.answered.map((each) => (each === given ? { ...given, receipt } : each)),
        });
      },
    );
    // After a long break the others may have gone to a colleague. The server hands back those that have not.
    const kept = Date.now() - this.#leasedAt < LEASE ? held : [];
    this.#hold(kept, { answered: [...this.state.answered.slice(1 - UNDO_DEPTH), given] });
    void this.#refill();
  }

  /** Takes the last answer back, and shows its sample again. */
  undo(): Answered | undefined {
    const last = this.state.answered.at(-1);
    if (!last) return undefined;
    this.#post(last.sample, { kind: "undo" }, () => {});
    this.#hold([last.sample, ...this.state.held], { answered: this.state.answered.slice(0, -1) });
    return last;
  }

  #post(sample: Shown, answer: Omit<Answer, "id" | "sampleId">, onReceipt: (receipt: Receipt) => void): void {
    outbox.post(this.#projectId, { ...answer, id: crypto.randomUUID(), sampleId: sample.id }, onReceipt);
  }

  #hold(held: Shown[], changes: Partial<State>): void {
    if (held[0] !== this.state.held[0]) this.#shownAt = performance.now();
    this.update({ held, ...changes });
  }

  async #refill(): Promise<void> {
    if (this.#refilling) return;
    this.#refilling = true;
    await afterPaint();
    while (this.#open && this.state.held.length <= REFILL_AT) {
      try {
        if (!(await this.#fetchMore())) break;
      } catch (error) {
        this.update({ trouble: messageOf(error) });
        if (!isTemporary(error)) break;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    this.#refilling = false;
  }

  async #fetchMore(): Promise<boolean> {
    const id = this.#projectId;
    const holding = [...this.state.held.map((sample) => sample.id), ...outbox.unsentSamples()];
    const body = { count: HELD - this.state.held.length, holder: tabName(), holding };
    const { samples } = await call(takeSamples, { id, body });
    this.#leasedAt = Date.now();
    const loaded = await Promise.all(samples.map((sample) => this.#view.load(id, sample.id)));
    const fresh = loaded.filter((each) => !this.state.held.some((sample) => sample.id === each.id));
    this.#hold([...this.state.held, ...fresh], { spent: samples.length === 0, trouble: undefined });
    return samples.length > 0;
  }
}

/** Survives a reload, so that the tab gets its own samples back. */
function tabName(): string {
  return (sessionStorage.tab ??= crypto.randomUUID());
}
