import { assetPath } from "#lib/paths.ts";
import { NewProject, type Project } from "#lib/schemas/project.ts";
import { createProject, listProjects } from "./projects.ts";
import { importFiles } from "./imports.ts";
import { listSeries } from "./series.ts";

const NAME = "S&P 500 regimes (demo)";
const SYMBOL = "S&P 500";

/** Real daily candles from 2000 to 2020. Opening it again returns to the same project. */
export async function openDemo(): Promise<Project> {
  const existing = (await listProjects()).find(({ name }) => name === NAME);
  if (existing) return existing;
  const series =
    (await listSeries()).find(({ symbol }) => symbol === SYMBOL) ??
    (await importFiles([{ path: assetPath("demoCandles"), name: SYMBOL }], { symbol: SYMBOL })).series[0];
  return createProject(NewProject.parse({ name: NAME, seriesIds: [series.id] }));
}
