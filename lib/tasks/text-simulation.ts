import { UserError } from "#lib/errors.ts";
import { earliestCopies } from "#lib/features/text/near-duplicates.ts";
import { spreadRows } from "#lib/learning/matrix.ts";
import type { Experiment } from "#lib/learning/simulation/experiment.ts";
import { chooseStrategy } from "#lib/learning/strategies/registry.ts";
import type { Headlines } from "#lib/market/headlines.ts";
import { countBefore, realTime, type EpochMs } from "#lib/market/time.ts";
import { chooseCut } from "./frame.ts";
import { classesAmong } from "./oracles.ts";
import { storiesOf } from "./stories.ts";
import { TextSpace } from "./text-learner.ts";
import { LARGEST_POOL, LARGEST_TEST, MOST_TEST_BLOCKS } from "./window-simulation.ts";

type Labelled = Headlines & { label: string[] };

export interface Answered {
  text: string;
  label: string;
}

export interface TextSplit {
  training: Answered[];
  test: Answered[];
}

function answeredAt({ text, label }: Labelled, rows: Iterable<number>): Answered[] {
  return Array.from(rows, (row) => ({ text: text[row], label: label[row] }));
}

/** As a project splits them: one of each story, by time, or at random where there is none. */
export function splitStories(headlines: Labelled, testFrom?: EpochMs): TextSplit {
  const [{ ends, firsts }] = storiesOf([headlines], 0);
  if (testFrom !== undefined && !ends.some((time) => realTime(time) !== null))
    throw new UserError("invalid", "These headlines have no times. Leave out --test-from.");
  const cut = countBefore(ends, testFrom ?? chooseCut([ends], 1));
  return {
    training: answeredAt(headlines, firsts.subarray(0, cut)),
    test: answeredAt(headlines, firsts.subarray(cut)),
  };
}

/** The test set stays whole. A story that it holds is not trained on. */
export function splitAgainst(headlines: Labelled, test: Labelled): TextSplit {
  const { length } = test.text;
  const earliest = earliestCopies(test.text.concat(headlines.text));
  const fresh = headlines.text.keys().filter((row) => earliest[length + row] === length + row);
  return { training: answeredAt(headlines, fresh), test: answeredAt(test, test.text.keys()) };
}

export function textExperiment(split: TextSplit): Experiment {
  const thin = (all: Answered[], limit: number): Answered[] =>
    Array.from(spreadRows(all.length, limit), (row) => all[row]);
  const [training, test] = [thin(split.training, LARGEST_POOL), thin(split.test, LARGEST_TEST)];
  if (training.length === 0 || new Set(test.map(({ label }) => label)).size < 2) {
    throw new UserError(
      "invalid",
      `That leaves ${training.length} stories to train on and ${test.length} to test on. Both sides need some, and the test needs two classes.`,
    );
  }
  const classNames = classesAmong(
    [...training, ...test].map(({ label }) => label),
    "news",
  );
  const classesOf = (some: Answered[]): Int32Array =>
    Int32Array.from(some, ({ label }) => classNames.indexOf(label));
  const space = new TextSpace(training.map(({ text }) => text));
  return {
    pool: space.createPool(Float64Array.from(training.keys())),
    answers: classesOf(training),
    classNames,
    hints: {},
    test: {
      features: space.vocabulary.encode(test.map(({ text }) => text)),
      classes: classesOf(test),
      // Dealt out in turn, since a file may be sorted by its labels.
      blocks: Int32Array.from(test.keys(), (row) => row % MOST_TEST_BLOCKS),
    },
    modelNamed: (name) => space.modelNamed(name),
    strategyNamed: (name) => chooseStrategy(name, "classes"),
  };
}
