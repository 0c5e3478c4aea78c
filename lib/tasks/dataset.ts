import { UserError } from "#lib/errors.ts";
import type { Market } from "#lib/market/candles.ts";
import { endsOf, isMarket, startsOf, type Source } from "#lib/market/source.ts";
import { countBefore, countUpTo, realTime, type EpochMs } from "#lib/market/time.ts";
import { Fitting } from "#lib/schemas/fitting.ts";
import type { LabelEntry, Sample, Span } from "#lib/schemas/labels.ts";
import type { Project } from "#lib/schemas/project.ts";
import { ballotsOf, type Ballots } from "./ballots.ts";
import { classIndexOf, mirrorOf } from "./classes.ts";
import { answersAsKnown, currentAnswers } from "./consensus.ts";
import { frameOf } from "./frame.ts";
import { blindAnswers, splitOf, type Split } from "./label-log.ts";
import { fadeBetween } from "./recency.ts";
import { tasks } from "./registry.ts";
import { onSteps, stepsOf } from "./scale.ts";
import type { Frame, IndexRange } from "./task.ts";
import { learningOf, type LearnerSettings, type SampleModel } from "./window-learner.ts";
import type { LabelledWindow, Window, Windows } from "./windows.ts";

/** An answer that names a class which is still in use. */
export interface Label extends LabelEntry {
  classIndex: number;
}

/** A project with its series and its label log. It turns stored times and keys into rows, and back. */
export class Dataset {
  readonly project: Project;
  readonly sources: readonly Source[];
  readonly log: readonly LabelEntry[];
  readonly frame: Frame;
  /** In a score project, the number that each class stands for. */
  readonly steps: number[] | undefined;
  #ballots: Ballots | undefined;
  #answers: LabelEntry[] | undefined;

  constructor(project: Project, sources: readonly Source[], log: readonly LabelEntry[]) {
    this.project = project;
    this.sources = sources;
    this.log = log;
    this.steps = project.task === "score" ? stepsOf(project.classes) : undefined;
    this.frame = frameOf(sources, project.window, project.settings.laterCandles, project.cut);
  }

  /** For what works on candles alone. */
  get markets(): readonly Market[] {
    if (this.sources.every(isMarket)) return this.sources;
    const { title } = tasks[this.project.task];
    throw new UserError(
      "invalid",
      `That works only in a project of candles, and this one is of ${title.toLowerCase()}.`,
    );
  }

  get logPosition(): number {
    return this.log.at(-1)?.position ?? 0;
  }

  get ballots(): Ballots {
    return (this.#ballots ??= ballotsOf(this.log));
  }

  /** One for each sample, skips included. */
  get answers(): readonly LabelEntry[] {
    return (this.#answers ??= currentAnswers(this.project, this.ballots));
  }

  /** One for each test sample, from the analysts' blind answers alone. */
  testAnswers(): LabelEntry[] {
    return currentAnswers(this.project, ballotsOf(blindAnswers(this.log)));
  }

  learnerSettings({ strategy, ...fitting } = this.project.settings): LearnerSettings {
    const { task, window, classes } = this.project;
    const [steps, mirror] = [this.steps, mirrorOf(this.project)];
    return {
      task,
      window,
      ...Fitting.parse(fitting),
      strategy,
      classCount: steps ? 1 : classes.length,
      mirror: steps && mirror?.some((twin, index) => steps[twin] !== -steps[index]) ? undefined : mirror,
    };
  }

  /** The current labels, or those among the given answers. */
  labels(answers: readonly LabelEntry[] = this.answers): Label[] {
    return answers
      .map((answer) => ({ ...answer, classIndex: classIndexOf(this.project, answer.classCode) }))
      .filter(({ classIndex }) => classIndex >= 0);
  }

  /** The current labels, with no consensus swayed by what came after it. */
  labelsAsKnown(): Label[] {
    return this.labels(answersAsKnown(this.project, this.ballots));
  }

  /** What the measured model learns from. */
  trainingLabels(): Label[] {
    return this.labels().filter((label) => this.splitOf(label) === "train");
  }

  /** A story moves if an earlier or a dated copy is imported, and is purged if that takes it across the cut. */
  splitOf(entry: LabelEntry): Split {
    const split = splitOf(entry, this.project);
    if (entry.sample.key === null) return split;
    const { start } = this.spanOf(this.windowOf(entry.sample));
    return (split === "train" ? start >= this.project.cut : start < this.project.cut) ? "purged" : split;
  }

  /** The project as it stood earlier, on today's candles and classes. */
  asOf(logPosition: number, cut: EpochMs, settings = this.project.settings): Dataset {
    const log = this.log.filter(({ position }) => position <= logPosition);
    return new Dataset({ ...this.project, cut, settings }, this.sources, log);
  }

  /** A model of the labels. Scaling and class shares come only from `reference`. */
  fit(labels: readonly Label[], reference: Windows, seed = this.project.seed): SampleModel {
    const learning = learningOf(this.project.task);
    return this.byClass(
      learning.fit(this.sources, this.learnerSettings(), this.labelledWindows(labels), reference, seed),
    );
  }

  /** A learner's model with a column for each class, even where it predicts a score. */
  byClass(model: SampleModel): SampleModel {
    return this.steps ? onSteps(model, this.steps) : model;
  }

  /** A score label's number. */
  valueOf({ value, classIndex }: Label): number {
    return value ?? this.steps?.[classIndex] ?? NaN;
  }

  marketOf(seriesId: string): number {
    return this.project.series.findIndex(({ id }) => id === seriesId);
  }

  /** For an id that a request gave. */
  marketNamed(seriesId: string): number {
    const market = this.marketOf(seriesId);
    if (market < 0) throw new UserError("invalid", "That series is not in this project.");
    return market;
  }

  rangeOf(market: number, { start, end }: Span): IndexRange {
    const source = this.sources[market];
    return { first: countBefore(startsOf(source), start), last: countUpTo(endsOf(source), end) - 1 };
  }

  /** Its `last` is -1 if a later import left the sample out. */
  windowOf(sample: Sample): Window {
    const market = this.marketOf(sample.seriesId);
    const source = this.sources[market];
    return { market, last: isMarket(source) ? this.rangeOf(market, sample).last : source.rowOf(sample.key!) };
  }

  spanOf({ market, last }: Window): Span {
    const source = this.sources[market];
    return { start: startsOf(source)[last - this.project.window + 1], end: endsOf(source)[last] };
  }

  /** What the store keeps of a window. */
  sampleOf(window: Window): Pick<Sample, "seriesId" | "start" | "end" | "key"> {
    const source = this.sources[window.market];
    const key = isMarket(source) ? null : source.keyOf(window.last);
    return { seriesId: this.project.series[window.market].id, ...this.spanOf(window), key };
  }

  /** What a model is fitted on. A range that ends too early for a whole window teaches nothing. */
  labelledWindows(labels: readonly Label[]): LabelledWindow[] {
    const { task, window, settings } = this.project;
    const latest = labels.reduce((time, { end }) => Math.max(time, realTime(end) ?? time), -Infinity);
    return labels
      .flatMap((label) => {
        const { sample } = label;
        const answer = this.steps
          ? { classIndex: 0, value: this.valueOf(label) }
          : { classIndex: label.classIndex };
        const fade = fadeBetween(label.end, latest, settings.halfLifeDays);
        if (sample.role !== "free") return [{ ...this.windowOf(sample), ...answer, weight: fade }];
        const market = this.marketOf(sample.seriesId);
        const windows = tasks[task].windowsOfRange(this.rangeOf(market, label), window);
        return windows.map(({ last, weight }) => ({ market, last, ...answer, weight: fade * weight }));
      })
      .filter(({ last }) => last >= window - 1);
  }
}
