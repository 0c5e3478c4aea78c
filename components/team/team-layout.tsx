"use client";

import type { ReactNode } from "react";
import { useProject } from "#components/projects/project-context.tsx";
import { SectionTabs } from "#components/shell/tabs.tsx";

const pages = { "": "Agreement", "/disputes": "Disputes" };

export function TeamLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <SectionTabs label="Team" path={`/projects/${useProject().id}/team`} pages={pages} />
      {children}
    </>
  );
}
