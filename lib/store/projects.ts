import { UserError } from "#lib/errors.ts";
import { ProjectSettings, TaskName, type LabelClass, type Project } from "#lib/schemas/project.ts";
import { read, write, type Transaction } from "./database.ts";
import type { Prisma } from "./generated/client.ts";
import { toSeries } from "./series.ts";

const include = {
  series: { include: { series: true }, orderBy: { position: "asc" } },
  classes: { omit: { projectId: true }, orderBy: { code: "asc" } },
} satisfies Prisma.ProjectInclude;

function toProject(row: Prisma.ProjectGetPayload<{ include: typeof include }>): Project {
  const classes = row.classes as LabelClass[];
  return {
    ...row,
    task: TaskName.parse(row.task),
    settings: ProjectSettings.parse(row.settings),
    series: row.series.map(({ series }) => toSeries(series)),
    classes: classes.filter(({ retired }) => !retired),
    retiredClasses: classes.filter(({ retired }) => retired),
  };
}

export async function listProjects(): Promise<Project[]> {
  return (await read().project.findMany({ include, orderBy: { createdAt: "desc" } })).map(toProject);
}

export async function getProject(id: string, db: Transaction = read()): Promise<Project> {
  const row = await db.project.findUnique({ where: { id }, include });
  if (!row) throw new UserError("not-found", `There is no project with the id ${id}.`);
  return toProject(row);
}

export async function insertProject({
  series,
  classes,
  ...fields
}: Omit<Project, "id" | "retiredClasses">): Promise<Project> {
  const data = {
    ...fields,
    createdAt: Date.now(),
    series: { createMany: { data: series.map(({ id }, position) => ({ seriesId: id, position })) } },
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

export async function deleteProject(id: string): Promise<void> {
  await write((db) => db.project.deleteMany({ where: { id } }));
}
