import { writeFileSync } from "node:fs";
import path from "node:path";
import { runnerOf } from "#lib/engine/project/runner.ts";
import { scratchFolder } from "#lib/paths.ts";
import { LOCAL } from "#lib/schemas/access.ts";
import { NewLabel, QueueRequest } from "#lib/schemas/labels.ts";
import { NewProject, type Project } from "#lib/schemas/project.ts";
import { importFiles } from "#lib/services/imports.ts";
import { recordLabel } from "#lib/services/labels.ts";
import { createProject } from "#lib/services/projects.ts";
import { takeSamples } from "#lib/services/queue.ts";
import { candlesToCsv, syntheticMarket } from "./markets.ts";

/** A project in the store, with a dozen labels. */
export async function storeProject(): Promise<Project> {
  const file = { path: path.join(scratchFolder(), "candles.csv"), name: "candles.csv" };
  writeFileSync(file.path, candlesToCsv(syntheticMarket(9000).candles));
  const { series } = await importFiles([file], { symbol: "TEST" });
  const project = await createProject(NewProject.parse({ name: "Regimes", seriesIds: [series[0].id] }));
  await labelSome(project, 12);
  return project;
}

/** Leaves no thread running, so that nothing changes afterwards. */
export async function labelSome(project: Project, count: number): Promise<void> {
  const { samples } = await takeSamples(project.id, QueueRequest.parse({ count }), LOCAL);
  for (const [index, { id: sampleId }] of samples.entries()) {
    const label = {
      id: crypto.randomUUID(),
      sampleId,
      class: project.classes[index % 2].name,
      note: "é '?' $1",
    };
    await recordLabel(project.id, NewLabel.parse(label), LOCAL);
  }
  await runnerOf(project).learn();
  await runnerOf(project).stop();
}
