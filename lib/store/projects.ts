import { UserError } from "#lib/errors.ts";
import type { EpochMs } from "#lib/market/time.ts";
import { ProjectSettings, TaskName, type LabelClass, type Project } from "#lib/schemas/project.ts";
import type { Series } from "#lib/schemas/series.ts";
import { read, write, type Transaction } from "./database.ts";
import type { Prisma } from "./generated/client.ts";
import { toSeries } from "./series.ts";

const include = {
  series: { include: { series: true }, orderBy: { position: "asc" } },
  classes: { omit: { projectId: true }, orderBy: { code: "asc" } },
  cutMoves: { omit: { id: true, projectId: true }, orderBy: { id: "asc" } },
} satisfies Prisma.ProjectInclude;

/** What a key press needs of a project, which takes far fewer queries than the whole. */
export type ProjectRow = Omit<Project, "series" | "classes" | "retiredClasses" | "cutMoves">;
export type ProjectClasses = Pick<Project, "classes" | "retiredClasses">;

function toProjectRow(stored: Prisma.ProjectGetPayload<object>): ProjectRow {
  const { stagedBy: _hidden, ...row } = stored;
  return {
    ...row,
    task: TaskName.parse(row.task),
    rule: row.rule as Project["rule"],
    settings: ProjectSettings.parse(row.settings),
  };
}

function toClasses(rows: readonly Omit<Prisma.LabelClassGetPayload<object>, "projectId">[]): ProjectClasses {
  const all = rows as LabelClass[];
  return {
    classes: all.filter(({ retired }) => !retired),
    retiredClasses: all.filter(({ retired }) => retired),
  };
}

function toProject(row: Prisma.ProjectGetPayload<{ include: typeof include }>): Project {
  return {
    ...toProjectRow(row),
    ...toClasses(row.classes),
    series: row.series.map(({ series, seenUntil }) => ({ ...toSeries(series), seenUntil })),
    cutMoves: row.cutMoves,
  };
}

function noProject(id: string): never {
  throw new UserError("not-found", `There is no project with the id ${id}.`);
}

export async function listProjects(): Promise<Project[]> {
  return (
    await read().project.findMany({ where: { stagedBy: null }, include, orderBy: { createdAt: "desc" } })
  ).map(toProject);
}

export async function getProject(id: string, db: Transaction = read()): Promise<Project> {
  return toProject(
    (await db.project.findUnique({ where: { id, stagedBy: null }, include })) ?? noProject(id),
  );
}

export async function getProjectRow(id: string): Promise<ProjectRow> {
  return toProjectRow((await read().project.findUnique({ where: { id, stagedBy: null } })) ?? noProject(id));
}

export async function readClasses(projectId: string): Promise<ProjectClasses> {
  return toClasses(await read().labelClass.findMany({ where: { projectId }, ...include.classes }));
}

export async function insertProject({
  series,
  classes,
  rule,
  ...fields
}: Omit<Project, "id" | "retiredClasses" | "cutMoves" | "series"> & { series: Series[] }): Promise<Project> {
  const data = {
    ...fields,
    rule: rule ? { ...rule } : undefined,
    createdAt: Date.now(),
    series: {
      createMany: {
        data: series.map(({ id, lastTime }, position) => ({ seriesId: id, position, seenUntil: lastTime })),
      },
    },
    classes: { createMany: { data: classes } },
  };
  return toProject(await write((db) => db.project.create({ data, include })));
}

export type ProjectRevision = Partial<Pick<Project, "name" | "settings" | "classes">>;

/** Applies what `revise` makes of the project as it stands under the write lock. Classes are never deleted. */
export function reviseProject(id: string, revise: (project: Project) => ProjectRevision): Promise<Project> {
  return write(async (db) => {
    const { classes = [], ...data } = revise(await getProject(id, db));
    for (const labelClass of classes) {
      await db.labelClass.upsert({
        where: { projectId_code: { projectId: id, code: labelClass.code } },
        create: { projectId: id, ...labelClass },
        update: labelClass,
      });
    }
    return toProject(await db.project.update({ where: { id }, data, include }));
  });
}

/** Does nothing unless that is forward. */
export function moveCut(projectId: string, cut: EpochMs, reason: string): Promise<void> {
  return write(async (db) => {
    const { cut: previous } = await getProject(projectId, db);
    if (cut <= previous) return;
    const { _max } = await db.labelEntry.aggregate({ where: { projectId }, _max: { position: true } });
    const move = { logPosition: _max.position ?? 0, previous, cut, reason, createdAt: Date.now() };
    await db.project.update({ where: { id: projectId }, data: { cut, cutMoves: { create: move } } });
    // They were drawn for the old sides of the cut.
    await db.sample.deleteMany({ where: { projectId, state: "queued" } });
  });
}

export async function markSeen(projectId: string, seriesId: string, seenUntil: EpochMs): Promise<void> {
  await write((db) => db.projectSeries.updateMany({ where: { projectId, seriesId }, data: { seenUntil } }));
}

export async function deleteProject(id: string): Promise<void> {
  await write((db) => db.project.deleteMany({ where: { id } }));
}
