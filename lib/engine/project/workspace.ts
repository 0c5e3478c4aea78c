import type { Sample } from "#lib/schemas/labels.ts";
import { settingsAt } from "#lib/store/queue.ts";
import { readHandedOut } from "#lib/store/samples.ts";
import type { Checkpoint } from "#lib/tasks/checkpoints.ts";
import type { Dataset } from "#lib/tasks/dataset.ts";
import { tasks } from "#lib/tasks/registry.ts";
import type { SampleModel } from "#lib/tasks/window-learner.ts";
import type { Windows } from "#lib/tasks/windows.ts";
import { loadDataset } from "../load-dataset.ts";

/** What a project's thread holds in memory. All of it can be rebuilt from the store. */
export class Workspace {
  dataset: Dataset;
  /** Every sample handed out, in that order. */
  handedOut: Sample[] = [];
  /** How many there were when the last round began. */
  handedOutAtRound: number | undefined;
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
    return this.rememberThroughAppends(name, [this.dataset.frame.test, inputs], compute);
  }

  /** The same, for a value that candles arriving in the hold-out do not affect. */
  rememberThroughAppends<T>(name: string, inputs: unknown[], compute: () => T): T {
    const { project, frame } = this.dataset;
    const key = JSON.stringify([
      project.series.map(({ rewrites }) => rewrites),
      project.cut,
      frame.train,
      inputs,
    ]);
    if (this.#remembered.get(name)?.inputs !== key) {
      this.#remembered.delete(name);
      this.#remembered.set(name, { inputs: key, value: compute() });
    }
    return this.#remembered.get(name)?.value as T;
  }

  /** What a logged entry means to a model: it changes when classes are added, merged or removed, or labels fade. */
  get classMeanings(): unknown {
    const { classes, retiredClasses, settings } = this.dataset.project;
    const meanings = [...classes, ...retiredClasses].map(({ code, name, mergedInto, retired }) => [
      code,
      name,
      mergedInto,
      retired,
    ]);
    return [meanings, settings.halfLifeDays];
  }

  get pool(): Windows {
    return this.rememberThroughAppends("pool", [], () => poolOf(this.dataset));
  }

  get strata(): Windows[] {
    return this.remember("strata", [], () => tasks[this.dataset.project.task].strata(this.dataset.frame));
  }

  seedAt(logPosition: number): number {
    return this.dataset.project.seed + logPosition;
  }

  /** Today's model of the training labels. It never saw the hold-out. */
  get measuredModel(): SampleModel {
    const { dataset } = this;
    return this.rememberThroughAppends(
      "model",
      [dataset.logPosition, dataset.learnerSettings(), this.classMeanings],
      () => dataset.fit(dataset.trainingLabels(), this.pool, this.seedAt(dataset.logPosition)),
    );
  }

  /** The measured model as it was at a checkpoint, with the cut and the settings of that time. */
  async modelAt({ logPosition, cut, labels }: Checkpoint): Promise<SampleModel> {
    const { project } = this.dataset;
    if (logPosition === this.dataset.logPosition && cut === project.cut) return this.measuredModel;
    const settings = await settingsAt(project.id, logPosition);
    return this.rememberThroughAppends(
      `model at ${labels}`,
      [logPosition, settings, this.classMeanings],
      () => {
        const past = this.dataset.asOf(logPosition, cut, settings);
        const pool =
          cut === project.cut
            ? this.pool
            : this.rememberThroughAppends("past pool", [cut], () => poolOf(past));
        return past.fit(past.trainingLabels(), pool, this.seedAt(logPosition));
      },
    );
  }
}

function poolOf({ project, frame }: Dataset): Windows {
  return tasks[project.task].pool(frame);
}
