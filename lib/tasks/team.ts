import {
  cohenKappa,
  intervalDistances,
  krippendorffAlpha,
  nominalDistances,
} from "#lib/learning/agreement/coefficients.ts";
import { fitDawidSkene } from "#lib/learning/agreement/dawid-skene.ts";
import { SHARED_NEEDED } from "#lib/learning/agreement/votes.ts";
import type { Estimate } from "#lib/learning/evaluation/block-interval.ts";
import { sum } from "#lib/learning/evaluation/confusion.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import { isDisputed, votersOf, type Ballot } from "./ballots.ts";
import { classIndexOf } from "./classes.ts";
import { casesOf } from "./consensus.ts";
import type { Dataset } from "./dataset.ts";
import { paceOf, secondsOf } from "./pace.ts";

const MOST_SAMPLES_SHOWN = 60;

export interface AnalystReport {
  name: string;
  answers: number;
  /** Skipped or unsure. */
  passed: number;
  secondsPerAnswer: number | null;
  secondsSpent: number;
  /** Samples that a colleague gave a class too. */
  shared: number;
  /** How often a colleague's class was the same. */
  agreement: number | null;
  /** As Dawid and Skene's model estimates it. Null for scores, and with too few shared samples. */
  accuracy: number | null;
  /** Answers that a ruling changed. */
  overruled: number;
}

export interface TeamReport {
  /** Samples that at least two analysts gave a class. */
  shared: number;
  disputes: { open: number; settled: number };
  alpha: Estimate | null;
  analysts: AnalystReport[];
  pairs: { analysts: string[]; shared: number; agreement: number; kappa: Estimate | null }[];
  /** Classes that were given to the same sample, commonest first, with the latest such samples. */
  confusions: { classCodes: number[]; count: number; sampleIds: string[] }[];
}

/** Two analysts' classes for one sample, in the order of their names. */
interface Pairing {
  sampleId: string;
  analysts: string[];
  classes: number[];
}

export function teamReport(dataset: Dataset): TeamReport {
  const { project, steps } = dataset;
  const ballots = [...dataset.ballots.values()];
  const indexOf = ({ classCode }: LabelEntry): number => classIndexOf(project, classCode);
  const units = ballots
    .map((ballot) => votersOf(ballot).filter((voter) => indexOf(voter) >= 0))
    .filter(({ length }) => length > 1)
    .map((voters) => voters.toSorted((a, b) => a.analyst.localeCompare(b.analyst)));
  const pairings = units.flatMap((voters) =>
    voters.flatMap((a, index) =>
      voters.slice(index + 1).map((b) => ({
        sampleId: a.sample.id,
        analysts: [a.analyst, b.analyst],
        classes: [indexOf(a), indexOf(b)],
      })),
    ),
  );
  const distances = steps ? intervalDistances(steps) : nominalDistances(project.classes.length);
  const disputes = ballots.filter((ballot) => isDisputed(project, ballot));
  const settled = disputes.filter(({ ruling }) => ruling).length;
  const classes = units.map((voters) => voters.map(indexOf));
  return {
    shared: units.length,
    disputes: { open: disputes.length - settled, settled },
    alpha: units.length < SHARED_NEEDED ? null : krippendorffAlpha(classes, distances),
    analysts: analystReports(dataset, ballots, pairings),
    pairs: [...Map.groupBy(pairings, ({ analysts }) => JSON.stringify(analysts)).values()].map((common) => ({
      analysts: common[0].analysts,
      shared: common.length,
      agreement: agreementOf(common),
      kappa:
        common.length < SHARED_NEEDED
          ? null
          : cohenKappa(
              common.map((each) => each.classes),
              distances,
            ),
    })),
    confusions: confusionsOf(dataset, pairings),
  };
}

function agrees({ classes: [a, b] }: Pairing): boolean {
  return a === b;
}

function agreementOf(pairings: readonly Pairing[]): number {
  return pairings.filter(agrees).length / pairings.length;
}

function samplesOf(pairings: readonly Pairing[]): string[] {
  return [...new Set(pairings.map(({ sampleId }) => sampleId))];
}

function confusionsOf({ project }: Dataset, pairings: readonly Pairing[]): TeamReport["confusions"] {
  const codesOf = ({ classes }: Pairing): number[] =>
    classes.toSorted((a, b) => a - b).map((index) => project.classes[index].code);
  const groups = Map.groupBy(
    pairings.filter((pairing) => !agrees(pairing)),
    (pairing) => codesOf(pairing).join(),
  );
  return [...groups.values()]
    .map((group) => {
      const ids = samplesOf(group);
      return { classCodes: codesOf(group[0]), count: ids.length, sampleIds: ids.slice(-MOST_SAMPLES_SHOWN) };
    })
    .toSorted((a, b) => b.count - a.count);
}

function analystReports(
  dataset: Dataset,
  ballots: readonly Ballot[],
  pairings: readonly Pairing[],
): AnalystReport[] {
  const { project, log, steps } = dataset;
  const reliability = steps
    ? undefined
    : fitDawidSkene([...casesOf(project, dataset.ballots).values()], project.classes.length);
  const isOverruled = ({ sample, kind, classCode }: LabelEntry): boolean => {
    const ruling = dataset.ballots.get(sample.id)?.ruling;
    return (
      !!ruling &&
      kind === "label" &&
      classIndexOf(project, ruling.classCode) !== classIndexOf(project, classCode)
    );
  };
  const entriesBy = Map.groupBy(log, ({ analyst }) => analyst);
  const answersBy = Map.groupBy(
    ballots.flatMap(({ answers }) => answers),
    ({ analyst }) => analyst,
  );
  const reports = answersBy.entries().map(([name, answers]) => {
    const seconds = entriesBy.get(name)!.flatMap(secondsOf);
    const theirs = pairings.filter(({ analysts }) => analysts.includes(name));
    const shared = samplesOf(theirs).length;
    return {
      name,
      answers: answers.length,
      passed: answers.filter(({ kind }) => kind !== "label").length,
      secondsPerAnswer: paceOf(seconds),
      secondsSpent: sum(seconds),
      shared,
      agreement: shared > 0 ? agreementOf(theirs) : null,
      accuracy: reliability && shared >= SHARED_NEEDED ? reliability.accuracyOf(name) : null,
      overruled: answers.filter(isOverruled).length,
    };
  });
  return [...reports].toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}
