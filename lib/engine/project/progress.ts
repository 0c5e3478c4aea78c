import { sum } from "#lib/learning/evaluation/confusion.ts";
import { MINUTE } from "#lib/market/time.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import { budgetOf, type Budget } from "#lib/tasks/budget.ts";
import type { Dataset } from "#lib/tasks/dataset.ts";
import { rangeLength } from "#lib/tasks/frame.ts";
import { currentAnswers, splitOf } from "#lib/tasks/label-log.ts";
import type { Workspace } from "./workspace.ts";

const PACE_ANSWERS = 50;

/** A longer silence is a break, not thought. */
const LONGEST_ANSWER = 5 * MINUTE;

export interface Progress {
  answers: number;
  skipped: number;
  unsure: number;
  classes: { code: number; train: number; test: number; purged: number }[];
  /** The median over the latest answers. */
  secondsPerAnswer: number | null;
  secondsSpent: number;
  budget: Budget;
  /** Answers left in a campaign that is under way. */
  campaignLeft: number;
  notices: string[];
}

export function progress({ dataset }: Workspace): Progress {
  const { project } = dataset;
  const answers = currentAnswers(dataset.log);
  const classes = project.classes.map(({ code }) => ({ code, train: 0, test: 0, purged: 0 }));
  for (const label of dataset.labels(answers)) classes[label.classIndex][splitOf(label, project)]++;
  const seconds = dataset.log.flatMap(secondsOf);
  const latest = seconds.slice(-PACE_ANSWERS).toSorted((a, b) => a - b);
  const effort = {
    answers: answers.length,
    secondsPerAnswer: latest[latest.length >> 1] ?? null,
    secondsSpent: sum(seconds),
  };
  return {
    ...effort,
    budget: budgetOf(project.settings, effort),
    campaignLeft: Math.max(0, (project.settings.campaign?.untilAnswers ?? 0) - answers.length),
    skipped: answers.filter(({ kind }) => kind === "skip").length,
    unsure: answers.filter(({ kind }) => kind === "unsure").length,
    classes,
    notices: noticesOf(dataset),
  };
}

function secondsOf({ durationMs }: LabelEntry): number[] {
  return durationMs === null ? [] : [Math.min(durationMs, LONGEST_ANSWER) / 1000];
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
