import { runnerOf } from "#lib/engine/project/runner.ts";
import { UserError } from "#lib/errors.ts";
import { toIso } from "#lib/market/time.ts";
import { blindAnalyst, type Caller } from "#lib/schemas/access.ts";
import type { Change, Edit } from "#lib/schemas/edits.ts";
import type { LabelEntry, Span } from "#lib/schemas/labels.ts";
import type { Project } from "#lib/schemas/project.ts";
import { checkKind } from "#lib/schemas/series.ts";
import { readCandlesAround } from "#lib/store/candles-around.ts";
import { appendEdit } from "#lib/store/edits.ts";
import { readEntryPage } from "#lib/store/labels.ts";
import { getProject } from "#lib/store/projects.ts";
import { getSample } from "#lib/store/samples.ts";
import { readCandlesUpTo } from "#lib/store/series-candles.ts";
import { entriesOfEdit, seriesOf } from "#lib/tasks/edits.ts";

export async function readLog(
  projectId: string,
  after: number,
  caller: Caller,
): Promise<{ entries: LabelEntry[] }> {
  await getProject(projectId);
  return { entries: await readEntryPage(projectId, after, blindAnalyst(caller, projectId)) };
}

export async function recordEdit(projectId: string, sent: Edit, caller: Caller): Promise<void> {
  const project = await getProject(projectId);
  const changes: Change[] = [];
  for (const change of sent.changes) {
    if ("span" in change) {
      const { seriesId } = change.action === "paint" ? change : await getSample(projectId, change.sampleId);
      changes.push({ ...change, span: await snapToCandles(project, seriesId, change.span) });
    } else changes.push(change);
  }
  const edit = { ...sent, changes };
  const author = { analyst: caller.name, labelledAt: Date.now() };
  const only = blindAnalyst(caller, projectId);
  const visible = (log: LabelEntry[]) =>
    only ? log.filter(({ analyst, settles }) => analyst === only && !settles) : log;
  await appendEdit(projectId, edit, (log) => entriesOfEdit(project, visible(log), edit, author));
  runnerOf(project).wake();
}

async function snapToCandles(project: Project, seriesId: string, span: Span): Promise<Span> {
  const { symbol } = checkKind(seriesOf(project, seriesId), "candles");
  const [start] = (await readCandlesAround(seriesId, { time: span.start, before: 0, after: 1 })).time;
  const [end] = (await readCandlesUpTo(seriesId, span.end, 1)).time;
  if (start <= end) return { start, end };
  const between = `${toIso(span.start)} and ${toIso(span.end)}`;
  throw new UserError("invalid", `${symbol} has no candle between ${between}. Widen the range.`);
}
