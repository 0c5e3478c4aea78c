import { useOpenProject } from "#components/projects/use-open-project.ts";
import { call } from "#lib/api/client.ts";
import { createProject, listProjects } from "#lib/api/endpoints/projects.ts";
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
    const name = `${series.length === 1 ? series[0].symbol.slice(0, 100) : `${series.length} symbols`} regimes`;
    open(existing ?? (await call(createProject, { body: { name, seriesIds } })));
  };
}
