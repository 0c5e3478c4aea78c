"use client";

import type { ReactNode } from "react";
import { useAmong } from "#components/accounts/me.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { Page } from "#components/ui/layout.tsx";
import { hasWindows } from "#lib/schemas/project.ts";
import { ImportLabelsCard } from "./import-labels-card.tsx";
import { PackCard } from "./project-file.tsx";
import { SnapshotsCard } from "./snapshots-card.tsx";
import { TableCard } from "./table-card.tsx";

export function ExportPage(): ReactNode {
  const project = useProject();
  const mayImport = useAmong("owners");
  return (
    <Page title="Export" intro="Times are ISO 8601 in UTC.">
      <TableCard />
      <SnapshotsCard />
      {mayImport && hasWindows(project) && <ImportLabelsCard />}
      <PackCard />
    </Page>
  );
}
