"use client";

import type { ReactNode } from "react";
import { useProject } from "#components/projects/project-context.tsx";
import { Tabs } from "#components/shell/tabs.tsx";
import styles from "./lab.module.css";

const pages = {
  "": "Compare",
  "/model": "Model",
  "/worth": "Worth",
  "/clusters": "Clusters",
  "/simulate": "Simulate",
};

export function LabLayout({ children }: { children: ReactNode }): ReactNode {
  const { id } = useProject();
  const tabs = Object.entries(pages).map(([path, title]) => ({ title, href: `/projects/${id}/lab${path}` }));
  return (
    <>
      <div className={styles.bar}>
        <Tabs label="Lab" tabs={tabs} />
      </div>
      {children}
    </>
  );
}
