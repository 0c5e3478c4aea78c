import { useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { apiQuery } from "#components/data/use-api.ts";
import { getProject } from "#lib/api/endpoints/projects.ts";
import type { Project } from "#lib/schemas/project.ts";

/** Goes to a project's labelling screen or, if a rule gives its labels, to its progress. */
export function useOpenProject(): (project: Project) => void {
  const router = useRouter();
  const queries = useQueryClient();
  return (project) => {
    queries.setQueryData(apiQuery(getProject, { id: project.id }).queryKey, project);
    router.push(`/projects/${project.id}${project.rule ? "/progress" : ""}`);
  };
}
