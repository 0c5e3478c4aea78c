import { sum } from "#lib/learning/evaluation/confusion.ts";
import { MINUTE } from "#lib/market/time.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import { costOfAll } from "#lib/tasks/ballots.ts";
import { budgetOf, type Budget } from "#lib/tasks/budget.ts";
import type { Dataset } from "#lib/tasks/dataset.ts";
import { rangeLength } from "#lib/tasks/frame.ts";
import { paceOf, secondsOf } from "#lib/tasks/pace.ts";
import type { Workspace } from "./workspace.ts";

interface Tally {
  skipped: number;
  unsure: number;
  classes: { code: number; train: number; test: number; purged: number }[];
}

export interface Progress extends Tally {
  answers: number;
  /** The median over the latest answers. */
  secondsPerAnswer: number | null;
  secondsSpent: number;
  /** How many have answered in the last minute. */
  analystsAtWork: number;
  budget: Budget;
  /** Answers left in a campaign that is under way. */
  campaignLeft: number;
  notices: string[];
}

/** With each analyst's own tally, and that of one who has yet to answer. */
export function progress({ dataset }: Workspace): Progress & { byAnalyst: [string, Tally][]; empty: Tally } {
  const { project } = dataset;
  const given = Map.groupBy(
    dataset.ballots.values().flatMap(({ answers }) => answers),
    ({ analyst }) => analyst,
  );
  const seconds = dataset.log.flatMap(secondsOf);
  const effort = {
    answers: costOfAll(dataset.ballots),
    secondsPerAnswer: paceOf(seconds),
    secondsSpent: sum(seconds),
  };
  return {
    ...effort,
    analystsAtWork: given
      .values()
      .filter((answers) => answers.some(({ labelledAt }) => labelledAt > Date.now() - MINUTE))
      .toArray().length,
    budget: budgetOf(project.settings, effort),
    campaignLeft: Math.max(0, (project.settings.campaign?.untilAnswers ?? 0) - effort.answers),
    ...tallyOf(dataset, dataset.answers),
    byAnalyst: Array.from(given, ([analyst, answers]) => [analyst, tallyOf(dataset, answers)]),
    empty: tallyOf(dataset, []),
    notices: noticesOf(dataset),
  };
}

function tallyOf(dataset: Dataset, answers: readonly LabelEntry[]): Tally {
  const classes = dataset.project.classes.map(({ code }) => ({ code, train: 0, test: 0, purged: 0 }));
  for (const label of dataset.labels(answers)) classes[label.classIndex][dataset.splitOf(label)]++;
  const countOf = (wanted: LabelEntry["kind"]): number =>
    answers.filter(({ kind }) => kind === wanted).length;
  return { skipped: countOf("skip"), unsure: countOf("unsure"), classes };
}

function noticesOf({ project, frame }: Dataset): string[] {
  if (frame.test.every((range) => rangeLength(range) === 0)) {
    return ["The hold-out is shorter than one window, so accuracy cannot be measured. Add more history."];
  }
  return project.series.flatMap(({ symbol }, market) => {
    if (rangeLength(frame.test[market]) === 0)
      return [`${symbol} lies before the cut, so it is never tested.`];
    if (rangeLength(frame.train[market]) === 0)
      return [`${symbol} lies after the cut, so it is only tested.`];
    return [];
  });
}
