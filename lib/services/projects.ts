import { randomInt } from "node:crypto";
import { startJob } from "#lib/engine/jobs/runner.ts";
import type { Sourcing } from "#lib/engine/load-sources.ts";
import { runnerOf } from "#lib/engine/project/runner.ts";
import { UserError } from "#lib/errors.ts";
import { sum } from "#lib/learning/evaluation/confusion.ts";
import type { EpochMs } from "#lib/market/time.ts";
import { roleIn, type Caller } from "#lib/schemas/access.ts";
import { reviseFitting } from "#lib/schemas/fitting.ts";
import type { ClassDraft, NewProject, Project, ProjectChanges } from "#lib/schemas/project.ts";
import { checkKind, type Series } from "#lib/schemas/series.ts";
import { countAnswers, readEntries } from "#lib/store/labels.ts";
import * as store from "#lib/store/projects.ts";
import { readAllCandles } from "#lib/store/series-candles.ts";
import { getSeries } from "#lib/store/series.ts";
import { checkRemovals } from "#lib/tasks/class-changes.ts";
import { applyDrafts } from "#lib/tasks/classes.ts";
import { forwardClasses, forwardStride } from "#lib/tasks/forward-labels.ts";
import { firstCut } from "#lib/tasks/frame.ts";
import { tasks } from "#lib/tasks/registry.ts";
import { usualSettings } from "#lib/tasks/settings.ts";
import type { Task } from "#lib/tasks/task.ts";
import { learningOf } from "#lib/tasks/window-learner.ts";

export { getProject } from "#lib/store/projects.ts";

export type ProjectSummary = Project & { answers: number };

export async function listProjects(): Promise<ProjectSummary[]> {
  const answers = await countAnswers();
  return (await store.listProjects()).map((project) => ({
    ...project,
    answers: answers.get(project.id) ?? 0,
  }));
}

export async function projectsOf(caller: Caller): Promise<ProjectSummary[]> {
  return (await listProjects()).filter(({ id }) => roleIn(caller, id));
}

/** A project by its id or, from the command line, by its name. */
export async function findProject(idOrName: string): Promise<Project> {
  const all = await store.listProjects();
  const matches = all.filter(({ id, name }) => id === idOrName || name === idOrName);
  if (matches.length === 1) return matches[0];
  const choices = (matches.length > 0 ? matches : all).map(({ id, name }) => `\n  ${id}  ${name}`).join("");
  const problem = matches.length > 0 ? "Several projects are named" : "No project is named";
  throw new UserError(
    "not-found",
    `${problem} "${idOrName}".${choices && ` Use one of these ids:${choices}`}`,
  );
}

export async function createProject(request: NewProject): Promise<Project> {
  const { name, forwardReturn } = request;
  const task = tasks[request.task];
  const window = task.reads === "candles" ? request.window : 1;
  if (forwardReturn && (!["regime", "score"].includes(task.name) || request.classes)) {
    throw new UserError(
      "invalid",
      "Forward returns bring their own classes, and serve only regimes and scores. Leave one or the other out.",
    );
  }
  const settings = { ...usualSettings(task, window), ...request.settings };
  const classes = applyDrafts(
    { task: task.name, classes: [], retiredClasses: [] },
    forwardReturn ? forwardClasses(task.name) : draftsFor(task, request.classes),
    forwardReturn ? [] : task.classes,
  );
  check({ task: task.name, settings });
  const series = await Promise.all([...new Set(request.seriesIds)].map(getSeries));
  for (const each of series) checkKind(each, task.reads);
  const seed = request.seed ?? randomInt(2 ** 30);
  const cut = await cutFor({ task: task.name, seed, series }, window, settings.laterCandles);
  const candles = sum(series.map(({ count }) => count));
  const rule = forwardReturn
    ? { ...forwardReturn, stride: forwardStride(candles, forwardReturn.lookahead) }
    : null;
  const project = await store.insertProject({
    name,
    task: task.name,
    window,
    cut,
    seed,
    rule,
    settings,
    series,
    classes,
  });
  if (rule) await runnerOf(project).learn();
  else runnerOf(project).wake();
  return project;
}

export async function changeProject(
  id: string,
  { name, classes, settings }: ProjectChanges,
): Promise<Project> {
  const log = classes ? await readEntries(id, 0) : [];
  const project = await store.reviseProject(id, (before) => {
    const revision = {
      name,
      settings: reviseFitting(before.settings, settings),
      classes:
        classes && checkRemovals(before, log, applyDrafts(before, classes, tasks[before.task].classes)),
    };
    check({ task: before.task, settings: revision.settings });
    return revision;
  });
  await runnerOf(project).learn();
  return project;
}

export async function deleteProject(id: string): Promise<void> {
  await runnerOf(await store.getProject(id)).stop();
  await store.deleteProject(id);
}

async function cutFor(project: Sourcing, window: number, later: number): Promise<EpochMs> {
  const { task, series } = project;
  const { reads } = tasks[task];
  const shortest = series.reduce((a, b) => (b.count < a.count ? b : a));
  const cut = await (reads === "candles"
    ? shortest.count >= window && cutOfCandles(series, window, later)
    : (await startJob("first-cut", project)).result.then((result) => result.cut));
  if (typeof cut === "number") return cut;
  const remedy =
    reads === "candles"
      ? `for a window of ${window}. Choose a shorter window or import`
      : "to train and test on. Import";
  throw new UserError(
    "invalid",
    `${shortest.symbol} has ${shortest.count} ${reads}, too few ${remedy} more history.`,
  );
}

async function cutOfCandles(
  series: readonly Series[],
  window: number,
  later: number,
): Promise<EpochMs | undefined> {
  const timesOnly = async (each: Series) => ({ ...each, candles: await readAllCandles(each.id, ["time"]) });
  return firstCut(await Promise.all(series.map(timesOnly)), window, later);
}

/** The task's first class leads, whether or not the request names it. */
function draftsFor({ classes, firstClass }: Task, given = classes): ClassDraft[] {
  const first =
    firstClass && (given.find(({ name }) => name.toLowerCase() === firstClass) ?? { name: firstClass });
  const drafts = first ? [first, ...given.filter((draft) => draft !== first)] : given;
  if (drafts.length < 2) throw new UserError("invalid", "A project needs at least two classes.");
  return drafts;
}

function check({ task, settings }: Pick<Project, "task" | "settings">): void {
  learningOf(task).check({ ...settings, task });
  if (tasks[task].reads !== "candles" && settings.laterCandles > 0)
    throw new UserError("invalid", "Only a project of candles can show later candles.");
}
