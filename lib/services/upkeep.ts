import { runnerOf } from "#lib/engine/project/runner.ts";
import { UserError } from "#lib/errors.ts";
import { toIso, type EpochMs } from "#lib/market/time.ts";
import type { Span } from "#lib/schemas/labels.ts";
import { isDated, type Project } from "#lib/schemas/project.ts";
import { getProject, markSeen, moveCut } from "#lib/store/projects.ts";
import { seriesOf } from "#lib/tasks/edits.ts";
import { changeProject } from "./projects.ts";

const CAMPAIGN_ANSWERS = 50;

/** Of the time from a campaign's start to the last candle. The rest stays to test on. */
const MOST_TRAINED_ON = 0.7;

function lastTimeOf({ series }: Project): EpochMs {
  return Math.max(...series.map(({ lastTime }) => lastTime));
}

export async function markInboxSeen(projectId: string, seriesId: string, until: EpochMs): Promise<void> {
  const { id, lastTime } = seriesOf(await getProject(projectId), seriesId);
  await markSeen(projectId, id, Math.min(until, lastTime));
}

export async function moveCutTo(projectId: string, cut: EpochMs): Promise<Project> {
  const project = await getProject(projectId);
  if (!isDated(project))
    throw new UserError("invalid", "Undated text has a random hold-out, which stays put.");
  if (cut <= project.cut || cut >= lastTimeOf(project)) {
    const between = `${toIso(project.cut)} and ${toIso(lastTimeOf(project))}`;
    throw new UserError("invalid", `The cut can only move forward, to a time between ${between}.`);
  }
  await moveCut(projectId, cut, "Moved by the analyst.");
  await runnerOf(project).learn();
  return getProject(projectId);
}

/** Keeps the queue to a period for a while. Labels in the hold-out would teach nothing, so the cut moves into it. */
export async function startCampaign(projectId: string, { start, end }: Span): Promise<Project> {
  const project = await getProject(projectId);
  const last = lastTimeOf(project);
  if (start >= last)
    throw new UserError("invalid", `The candles end at ${toIso(last)}. Choose an earlier period.`);
  await moveCut(
    projectId,
    Math.min(end, Math.round(start + MOST_TRAINED_ON * (last - start))),
    "A campaign began.",
  );
  const { answers } = await runnerOf(project).ask("progress");
  return changeProject(projectId, {
    settings: { campaign: { start, end, untilAnswers: answers + CAMPAIGN_ANSWERS } },
  });
}
