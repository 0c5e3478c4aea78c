import { readEntries } from "#lib/store/labels.ts";
import { getProject } from "#lib/store/projects.ts";
import { Dataset } from "#lib/tasks/dataset.ts";
import { loadSources } from "./load-sources.ts";

/** A project as it stands in the store. Given the dataset from before, it reads only what has changed. */
export async function loadDataset(projectId: string, before?: Dataset): Promise<Dataset> {
  const project = await getProject(projectId);
  const sources = await loadSources(project, before);
  const entries = await readEntries(projectId, before?.logPosition ?? 0);
  return new Dataset(project, sources, before?.log.concat(entries) ?? entries);
}
