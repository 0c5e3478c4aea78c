import { useApi } from "#components/data/use-api.ts";
import { catalogue } from "#lib/api/endpoints/projects.ts";
import type { Catalogue } from "#lib/services/catalogue.ts";
import { useProject } from "./project-context.tsx";

/** What the catalogue says of the project's task, once it has loaded. */
export function useTask(): Catalogue["tasks"][number] | undefined {
  const { task } = useProject();
  return useApi(catalogue, {}).data?.tasks.find(({ name }) => name === task);
}
