import { assetPath } from "#lib/paths.ts";
import type { Caller } from "#lib/schemas/access.ts";
import { NewProject, type Project } from "#lib/schemas/project.ts";
import { ownedBy } from "./accounts.ts";
import { createProject, projectsOf } from "./projects.ts";
import { importFiles } from "./imports.ts";
import { listSeries } from "./series.ts";

const NAME = "S&P 500 regimes (demo)";
const SYMBOL = "S&P 500";

/** Real daily candles from 2000 to 2020. Opening it again returns to the same project. */
export async function openDemo(caller: Caller): Promise<Project> {
  const existing = (await projectsOf(caller)).find(({ name }) => name === NAME);
  if (existing) return existing;
  const series =
    (await listSeries()).find(({ symbol }) => symbol === SYMBOL) ??
    (await importFiles([{ path: assetPath("demoCandles"), name: SYMBOL }], { symbol: SYMBOL })).series[0];
  return ownedBy(caller, await createProject(NewProject.parse({ name: NAME, seriesIds: [series.id] })));
}
