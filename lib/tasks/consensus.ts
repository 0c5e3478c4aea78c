/** The one place where several analysts' answers become a label. */
import { fitDawidSkene } from "#lib/learning/agreement/dawid-skene.ts";
import type { Case, Judge, Vote } from "#lib/learning/agreement/votes.ts";
import { fitWeightedMean } from "#lib/learning/agreement/weighted-mean.ts";
import { countUpTo, type EpochMs } from "#lib/market/time.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import type { Project } from "#lib/schemas/project.ts";
import { leadOf, votersOf, type Ballot, type Ballots } from "./ballots.ts";
import { classIndexOf } from "./classes.ts";
import { judgedUntil } from "./label-log.ts";
import { nearestStep, stepsOf } from "./scale.ts";

/** Stands for the analyst of a label that several gave. */
export const CONSENSUS = "consensus";

/** Without look-ahead, reliabilities are estimated again whenever the evidence has grown by this much. */
const REFIT_GROWTH = 1.1;

interface DatedCase extends Case {
  voters: LabelEntry[];
  /** The market time by which all of it was known. */
  time: EpochMs;
  hindsight: boolean;
}

/**
 * Each sample's label: the settled one, or its only answer, or else the consensus. A label before the cut is
 * weighed on evidence from before the cut, so that no test label shapes a training label.
 */
export function currentAnswers(project: Project, ballots: Ballots): LabelEntry[] {
  const cases = casesOf(project, ballots);
  return decide(project, ballots, cases, [...cases.values()], [project.cut, Infinity], "next");
}

/** The same, with each consensus weighed only on what was known by its own time, as a backtest needs. */
export function answersAsKnown(project: Project, ballots: Ballots): LabelEntry[] {
  const cases = casesOf(project, ballots);
  const evidence = [...cases.values()].filter(({ hindsight }) => !hindsight);
  const times = evidence.map(({ time }) => time).toSorted((a, b) => a - b);
  const horizons = [-Infinity];
  for (let count = 1; count <= times.length; count = Math.ceil(count * REFIT_GROWTH))
    horizons.push(times[count - 1]);
  return decide(project, ballots, cases, evidence, horizons, "last");
}

/** Weighs each case on the evidence up to a horizon: the next one from its time on, or the last one up to it. */
function decide(
  project: Project,
  ballots: Ballots,
  cases: Map<Ballot, DatedCase>,
  evidence: readonly DatedCase[],
  horizons: readonly number[],
  which: "next" | "last",
): LabelEntry[] {
  const steps = project.task === "score" ? stepsOf(project.classes) : undefined;
  const judges: Judge[] = [];
  const judge = ({ votes, time }: DatedCase): number => {
    if (votes.every(({ value }) => value === votes[0].value)) return votes[0].value;
    const index =
      which === "next" ? horizons.findIndex((each) => time <= each) : countUpTo(horizons, time) - 1;
    judges[index] ??= fitJudge(
      project,
      evidence.filter((each) => each.time <= horizons[index]),
    );
    return judges[index](votes);
  };
  return [...ballots.values()].flatMap((ballot) => {
    const [lead, shared] = [leadOf(ballot), cases.get(ballot)];
    if (!lead || !shared || ballot.ruling) return lead ?? [];
    const verdict = judge(shared);
    const { code } = project.classes[steps ? nearestStep(steps, verdict) : verdict];
    const { start, end } =
      shared.voters.findLast((_, index) => shared.votes[index].value === verdict) ?? lead;
    const note = shared.voters.flatMap((voter) => voter.note.trim() || []).join(" / ");
    const signed = { analyst: CONSENSUS, durationMs: null, note };
    return { ...lead, ...signed, start, end, classCode: code, value: steps ? verdict : null };
  });
}

function fitJudge({ task, classes }: Project, evidence: readonly Case[]): Judge {
  if (task !== "score") return fitDawidSkene(evidence, classes.length).judge;
  const steps = stepsOf(classes);
  return fitWeightedMean(evidence, (Math.max(...steps) - Math.min(...steps)) / (steps.length - 1) / 2);
}

/** The samples that at least two analysts gave a class. */
export function casesOf(project: Project, ballots: Ballots): Map<Ballot, DatedCase> {
  const steps = project.task === "score" ? stepsOf(project.classes) : undefined;
  const namesClass = ({ classCode }: LabelEntry): boolean => classIndexOf(project, classCode) >= 0;
  const voteOf = ({ analyst, classCode, value }: LabelEntry): Vote => {
    const classIndex = classIndexOf(project, classCode);
    return { analyst, value: steps ? (value ?? steps[classIndex]) : classIndex };
  };
  const cases = new Map<Ballot, DatedCase>();
  for (const ballot of ballots.values().filter(({ answers }) => answers.length > 1)) {
    const voters = votersOf(ballot).filter(namesClass);
    if (voters.length < 2) continue;
    const ruling = ballot.ruling && namesClass(ballot.ruling) ? ballot.ruling : undefined;
    const entries = ruling ? [...voters, ruling] : voters;
    cases.set(ballot, {
      voters,
      votes: voters.map(voteOf),
      truth: ruling && voteOf(ruling).value,
      time: Math.max(...entries.map((entry) => judgedUntil(entry, project.series))),
      hindsight: entries.some(({ hindsight }) => hindsight),
    });
  }
  return cases;
}
