import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useAmong } from "#components/accounts/me.ts";
import { apiQuery } from "#components/data/use-api.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { call } from "#lib/api/client.ts";
import { getProject } from "#lib/api/endpoints/projects.ts";
import { pinExample } from "#lib/api/endpoints/review.ts";
import type { Pin } from "#lib/schemas/edits.ts";
import type { Project } from "#lib/schemas/project.ts";

export interface Pinning {
  pinned: boolean;
  /** Undefined unless there is an answer that names a class, and a role that may pin it. */
  toggle: (() => void) | undefined;
  error: Error | null;
}

export function isPinned({ classes }: Project, sampleId: string): boolean {
  return classes.some(({ examples }) => examples.includes(sampleId));
}

export function usePin(answer: { sampleId: string; classCode?: number | null } | undefined): Pinning {
  const project = useProject();
  const { id } = project;
  const queries = useQueryClient();
  const { mutate, error } = useMutation({
    mutationFn: (body: Pin) => call(pinExample, { id, body }),
    onSuccess: (saved) => queries.setQueryData(apiQuery(getProject, { id }).queryKey, saved),
  });
  const mayPin = useAmong("reviewers");
  if (!mayPin || typeof answer?.classCode !== "number") return { pinned: false, toggle: undefined, error };
  const { sampleId, classCode } = answer;
  const pinned = isPinned(project, sampleId);
  return { pinned, toggle: () => mutate({ sampleId, classCode, pinned: !pinned }), error };
}
