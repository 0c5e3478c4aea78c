"use client";

import { useParams } from "next/navigation";
import { createContext, use, type ReactNode } from "react";
import { useApi } from "#components/data/use-api.ts";
import { Loaded } from "#components/ui/notice.tsx";
import { getProject } from "#lib/api/endpoints/projects.ts";
import type { Project } from "#lib/schemas/project.ts";

const ProjectContext = createContext<Project | undefined>(undefined);

export function ProjectProvider({ children }: { children: ReactNode }): ReactNode {
  const { id } = useParams<{ id: string }>();
  return (
    <Loaded query={useApi(getProject, { id })}>
      {(project) => <ProjectContext value={project}>{children}</ProjectContext>}
    </Loaded>
  );
}

/** The project that the address names. */
export function useProject(): Project {
  const project = use(ProjectContext);
  if (!project) throw new Error("useProject works only under /projects/[id].");
  return project;
}
