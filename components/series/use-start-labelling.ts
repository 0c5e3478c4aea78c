import { useOpenProject } from "#components/projects/use-open-project.ts";
import { call } from "#lib/api/client.ts";
import { catalogue, createProject, listProjects } from "#lib/api/endpoints/projects.ts";
import type { Series } from "#lib/schemas/series.ts";

/** Opens the project on exactly these series, and first makes a default one if there is none. */
export function useStartLabelling(): (series: Series[]) => Promise<void> {
  const open = useOpenProject();
  return async (series) => {
    const seriesIds = series.map(({ id }) => id);
    const { projects } = await call(listProjects, {});
    const existing = projects.find(
      (project) =>
        project.series.length === series.length && project.series.every(({ id }) => seriesIds.includes(id)),
    );
    if (existing) return open(existing);
    const task = (await call(catalogue, {})).tasks.find(({ reads }) => reads === series[0].kind);
    const subject = series.length === 1 ? series[0].symbol.slice(0, 100) : `${series.length} symbols`;
    const name = `${subject} ${task?.title.toLowerCase()}`;
    open(await call(createProject, { body: { name, task: task?.name, seriesIds } }));
  };
}
