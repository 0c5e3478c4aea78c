import type { Sample } from "#lib/schemas/labels.ts";
import { settingsAt } from "#lib/store/queue.ts";
import { readHandedOut } from "#lib/store/samples.ts";
import type { Dataset } from "#lib/tasks/dataset.ts";
import { tasks } from "#lib/tasks/registry.ts";
import { fitWindowModel, type WindowModel } from "#lib/tasks/window-learner.ts";
import type { Windows } from "#lib/tasks/windows.ts";
import { loadDataset } from "../load-dataset.ts";

/** What a project's thread holds in memory. All of it can be rebuilt from the store. */
export class Workspace {
  dataset: Dataset;
  /** Every sample handed out, in that order. */
  handedOut: Sample[] = [];
  readonly #remembered = new Map<string, { inputs: string; value: unknown }>();

  constructor(dataset: Dataset) {
    this.dataset = dataset;
  }

  async catchUp(): Promise<void> {
    const { id } = this.dataset.project;
    this.dataset = await loadDataset(id, this.dataset);
    this.handedOut = this.handedOut.concat(await readHandedOut(id, this.handedOut.length));
  }

  /** Computes a value once, and again when its `inputs`, the candles or the split change. */
  remember<T>(name: string, inputs: unknown[], compute: () => T): T {
    const { series, cut, settings } = this.dataset.project;
    const key = JSON.stringify([series.map(({ revision }) => revision), cut, settings.laterCandles, inputs]);
    if (this.#remembered.get(name)?.inputs !== key) {
      this.#remembered.delete(name);
      this.#remembered.set(name, { inputs: key, value: compute() });
    }
    return this.#remembered.get(name)?.value as T;
  }

  /** What a logged class code means to a model: it changes when classes are added, merged or removed. */
  get classMeanings(): unknown {
    const { classes, retiredClasses } = this.dataset.project;
    return [...classes, ...retiredClasses].map(({ code, mergedInto, retired }) => [
      code,
      mergedInto,
      retired,
    ]);
  }

  get pool(): Windows {
    return this.remember("pool", [], () => tasks[this.dataset.project.task].pool(this.dataset.frame));
  }

  get strata(): Windows[] {
    return this.remember("strata", [], () => tasks[this.dataset.project.task].strata(this.dataset.frame));
  }

  seedAt(logPosition: number): number {
    return this.dataset.project.seed + logPosition;
  }

  /** The model that the queue had at a position of the log. It never saw the hold-out. Kept under `slot`. */
  async measuredModel(slot: string, logPosition: number): Promise<WindowModel> {
    const { dataset } = this;
    const past =
      logPosition < dataset.logPosition ? await settingsAt(dataset.project.id, logPosition) : undefined;
    const settings = dataset.learnerSettings(past);
    return this.remember(`model:${slot}`, [logPosition, settings, this.classMeanings], () => {
      const labels = dataset.labelledWindows(dataset.trainingLabels(logPosition));
      return fitWindowModel(dataset.markets, settings, labels, this.pool, this.seedAt(logPosition));
    });
  }
}
