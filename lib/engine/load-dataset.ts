import { LOCAL } from "#lib/schemas/access.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import { readAnalystAt, readEntries } from "#lib/store/labels.ts";
import { getProject } from "#lib/store/projects.ts";
import { Dataset } from "#lib/tasks/dataset.ts";
import { loadSources } from "./load-sources.ts";

/** A project as it stands in the store. Given the dataset from before, it reads only what has changed. */
export async function loadDataset(projectId: string, before?: Dataset): Promise<Dataset> {
  const project = await getProject(projectId);
  const sources = await loadSources(project, before);
  const known = before && !(await wasAdopted(before.log)) ? before.log : [];
  return new Dataset(
    project,
    sources,
    known.concat(await readEntries(projectId, known.at(-1)?.position ?? 0)),
  );
}

/** Stored entries change in one way: the first account signs those that were made without one. */
async function wasAdopted(log: readonly LabelEntry[]): Promise<boolean> {
  const unsigned = log.find(({ analyst }) => analyst === LOCAL.name);
  return unsigned !== undefined && (await readAnalystAt(unsigned.position)) !== LOCAL.name;
}
