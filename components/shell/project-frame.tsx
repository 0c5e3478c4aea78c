"use client";

import { redirect, usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useMe } from "#components/accounts/me.ts";
import { ProjectProvider, useProject } from "#components/projects/project-context.tsx";
import { isCurrent, isOpenTo, projectTabs } from "./navigation.ts";

export function ProjectFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <ProjectProvider>
      <OpenPage>{children}</OpenPage>
    </ProjectProvider>
  );
}

/** A page that the role or the task does not open gives way to the first that it does. */
function OpenPage({ children }: { children: ReactNode }): ReactNode {
  const project = useProject();
  const me = useMe();
  const pathname = usePathname();
  const { open = [], closed = [] } = Object.groupBy(projectTabs(project), (tab) =>
    isOpenTo(me, project, tab) ? "open" : "closed",
  );
  if (open.length > 0 && closed.some((tab) => isCurrent(tab, pathname))) redirect(open[0].href);
  return children;
}
