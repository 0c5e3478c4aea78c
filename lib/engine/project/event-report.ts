import { UserError } from "#lib/errors.ts";
import {
  scoreRareEvents,
  type Bounded,
  type RareEventScores,
  type Tally,
} from "#lib/learning/evaluation/stratified.ts";
import { stratify } from "#lib/tasks/event.ts";
import { guessesOf } from "#lib/tasks/predictions.ts";
import { eventsOf } from "#lib/tasks/spans.ts";
import { guessesFor, testLabelsOf } from "./test-labels.ts";
import type { Workspace } from "./workspace.ts";

export interface EventReport extends Omit<RareEventScores, "events"> {
  /** A step for each distinct event, and a last point at the present. */
  found: { answers: number; events: number }[];
  remaining: Bounded;
  strata: { candidates: number; labelled: number; events: number }[];
}

export function eventReport(workspace: Workspace): EventReport {
  const { dataset, strata } = workspace;
  if (dataset.project.task !== "event") throw new UserError("invalid", "This is not an event project.");
  const model = workspace.measuredModel;
  const tests = testLabelsOf(workspace);
  const given = guessesFor(workspace, model, tests);
  const beforeCut = workspace.remember("candidates before the cut", [], () =>
    stratify(dataset.frame, dataset.frame.train).map(({ length }) => length),
  );
  const tallies = strata.map((windows, stratum) => {
    const flags = guessesOf(model, windows).map(({ classIndex }) => classIndex > 0);
    const tally = (flagged: boolean): Tally => {
      const labels = tests.filter(
        ({ sample }, index) => sample.stratum === stratum && given[index].classIndex > 0 === flagged,
      );
      return {
        size: flags.filter((flag) => flag === flagged).length,
        labelled: labels.length,
        events: labels.filter(({ classIndex }) => classIndex > 0).length,
      };
    };
    return { flagged: tally(true), passed: tally(false), projectSize: flags.length + beforeCut[stratum] };
  });
  const { events, ...scores } = scoreRareEvents(tallies);
  const found = foundByAnswers(workspace);
  const unfound = (total: number): number => Math.max(0, Math.round(total - found[found.length - 1].events));
  return {
    ...scores,
    found,
    remaining: {
      value: events.value === null ? null : unfound(events.value),
      low: unfound(events.low),
      high: unfound(events.high),
    },
    strata: tallies.map(({ flagged, passed }) => ({
      candidates: flagged.size + passed.size,
      labelled: flagged.labelled + passed.labelled,
      events: flagged.events + passed.events,
    })),
  };
}

function foundByAnswers({ dataset }: Workspace): EventReport["found"] {
  const asked = [...new Set(dataset.log.map(({ sample }) => sample.id))];
  const answered = new Set(dataset.answers.map(({ sample }) => sample.id));
  const turns = new Map(asked.filter((id) => answered.has(id)).map((id, index) => [id, index + 1]));
  const finds = eventsOf(dataset)
    .map(({ labels }) => Math.min(...labels.map(({ sample }) => turns.get(sample.id) ?? Infinity)))
    .toSorted((a, b) => a - b);
  const steps = finds.map((answers, index) => ({ answers, events: index + 1 }));
  return [{ answers: 0, events: 0 }, ...steps, { answers: turns.size, events: finds.length }];
}
