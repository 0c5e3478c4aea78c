"use client";

import type { ReactNode } from "react";
import { useApi } from "#components/data/use-api.ts";
import { useRememberedJob } from "#components/data/use-remembered-job.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { Card, Page } from "#components/ui/layout.tsx";
import { Loaded } from "#components/ui/notice.tsx";
import { call } from "#lib/api/client.ts";
import { startComparison } from "#lib/api/endpoints/lab.ts";
import { catalogue } from "#lib/api/endpoints/projects.ts";
import type { ComparisonRequest } from "#lib/schemas/lab.ts";
import type { Comparison } from "#lib/tasks/lab/compare.ts";
import { ComparisonForm } from "./comparison-form.tsx";
import { ComparisonReport } from "./comparison-report.tsx";
import { RunRow } from "./run-row.tsx";

export function ComparisonPage(): ReactNode {
  const { id } = useProject();
  const choices = useApi(catalogue, {});
  const job = useRememberedJob<ComparisonRequest, Comparison>(`comparison:${id}`, (body) =>
    call(startComparison, { id, body }),
  );
  return (
    <Page
      title="Compare models"
      intro="Each model learns from the past and is tested on what came next, fold after fold. The hold-out is never read, so the learning curve stays honest whichever you adopt."
    >
      <Card title="Set-up">
        <Loaded query={choices}>
          {(data) => (
            <ComparisonForm catalogue={data} onSubmit={job.start}>
              <RunRow title="Comparing" job={job} />
            </ComparisonForm>
          )}
        </Loaded>
      </Card>
      {job.result && <ComparisonReport result={job.result} />}
    </Page>
  );
}
