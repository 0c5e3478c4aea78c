import { UserError } from "#lib/errors.ts";
import type { Market } from "#lib/market/candles.ts";
import { countBefore, countUpTo } from "#lib/market/time.ts";
import { Fitting } from "#lib/schemas/fitting.ts";
import type { LabelEntry, Sample, Span } from "#lib/schemas/labels.ts";
import type { Project } from "#lib/schemas/project.ts";
import { classIndexOf, mirrorOf } from "./classes.ts";
import { frameOf } from "./frame.ts";
import { currentAnswers, splitOf } from "./label-log.ts";
import { tasks } from "./registry.ts";
import type { Frame, IndexRange } from "./task.ts";
import type { LearnerSettings } from "./window-learner.ts";
import type { LabelledWindow, Window } from "./windows.ts";

/** An answer that names a class which is still in use. */
export interface Label extends LabelEntry {
  classIndex: number;
}

/** A project with its candles and its label log. It turns stored times into candle indices, and back. */
export class Dataset {
  readonly project: Project;
  readonly markets: readonly Market[];
  readonly log: readonly LabelEntry[];
  readonly frame: Frame;

  constructor(project: Project, markets: readonly Market[], log: readonly LabelEntry[]) {
    this.project = project;
    this.markets = markets;
    this.log = log;
    this.frame = frameOf(markets, project.window, project.settings.laterCandles, project.cut);
  }

  get logPosition(): number {
    return this.log.at(-1)?.position ?? 0;
  }

  learnerSettings({ strategy, ...fitting } = this.project.settings): LearnerSettings {
    const { task, window, classes } = this.project;
    return {
      task,
      window,
      ...Fitting.parse(fitting),
      strategy,
      classCount: classes.length,
      mirror: mirrorOf(this.project),
    };
  }

  /** The current labels, or those among the given answers. */
  labels(answers: readonly LabelEntry[] = currentAnswers(this.log)): Label[] {
    return answers
      .map((answer) => ({ ...answer, classIndex: classIndexOf(this.project, answer.classCode) }))
      .filter(({ classIndex }) => classIndex >= 0);
  }

  /** What the measured model learns from, as the log stood at a position. */
  trainingLabels(logPosition = this.logPosition): Label[] {
    const answers = currentAnswers(this.log.filter(({ position }) => position <= logPosition));
    return this.labels(answers.filter((answer) => splitOf(answer, this.project) === "train"));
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
    const { time } = this.markets[market].candles;
    return { first: countBefore(time, start), last: countUpTo(time, end) - 1 };
  }

  windowOf(sample: Sample): Window {
    const market = this.marketOf(sample.seriesId);
    return { market, last: this.rangeOf(market, sample).last };
  }

  spanOf({ market, last }: Window): Span {
    const { time } = this.markets[market].candles;
    return { start: time[last - this.project.window + 1], end: time[last] };
  }

  /** What a model is fitted on. A range that ends too early for a whole window teaches nothing. */
  labelledWindows(labels: readonly Label[]): LabelledWindow[] {
    const { task, window } = this.project;
    return labels
      .flatMap(({ sample, classIndex, ...span }) => {
        if (sample.role !== "free") return [{ ...this.windowOf(sample), classIndex, weight: 1 }];
        const market = this.marketOf(sample.seriesId);
        const windows = tasks[task].windowsOfRange(this.rangeOf(market, span), window);
        return windows.map(({ last, weight }) => ({ market, last, classIndex, weight }));
      })
      .filter(({ last }) => last >= window - 1);
  }
}
