import type { Stepwise } from "#lib/stepwise.ts";
import { confusion } from "./confusion.ts";
import { curve } from "./curve.ts";
import { drift } from "./drift.ts";
import { eventReport } from "./event-report.ts";
import { merged, opinions, similar } from "./explore.ts";
import { inbox } from "./inbox.ts";
import { clusters, explanation, modelReport } from "./lab.ts";
import { outlook } from "./outlook.ts";
import { overview } from "./overview.ts";
import { progress } from "./progress.ts";
import { round } from "./round.ts";
import { askAgain, doubts } from "./second-look.ts";
import { secondOpinions } from "./second-opinions.ts";
import { story } from "./story.ts";
import { team } from "./team.ts";

/** What a project's thread can be asked. Each takes the up-to-date workspace and at most one input. */
export const calls = {
  round,
  progress,
  curve,
  confusion,
  overview,
  eventReport,
  modelReport,
  explanation,
  clusters,
  merged,
  opinions,
  similar,
  secondOpinions,
  inbox,
  drift,
  outlook,
  doubts,
  askAgain,
  story,
  team,
};

export type CallName = keyof typeof calls;
export type CallInput<Name extends CallName> =
  Parameters<(typeof calls)[Name]> extends [unknown, ...infer Input] ? Input : never;
export type CallResult<Name extends CallName> = Outcome<ReturnType<(typeof calls)[Name]>>;

type Outcome<Returned> = Returned extends Stepwise<infer Result> ? Result : Awaited<Returned>;
