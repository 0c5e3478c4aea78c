"use client";

import type { ReactNode } from "react";
import { useProject } from "#components/projects/project-context.tsx";
import { SectionTabs } from "#components/shell/tabs.tsx";

const pages = {
  "": "Compare",
  "/model": "Model",
  "/worth": "Worth",
  "/clusters": "Clusters",
  "/simulate": "Simulate",
};

export function LabLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <SectionTabs label="Lab" path={`/projects/${useProject().id}/lab`} pages={pages} />
      {children}
    </>
  );
}
