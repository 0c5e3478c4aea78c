"use client";

import type { ReactNode } from "react";
import { useApi } from "#components/data/use-api.ts";
import { useRememberedJob } from "#components/data/use-remembered-job.ts";
import { RunRow } from "#components/lab/run-row.tsx";
import { useProject } from "#components/projects/project-context.tsx";
import { Card, Page } from "#components/ui/layout.tsx";
import { Loaded } from "#components/ui/notice.tsx";
import { call } from "#lib/api/client.ts";
import { catalogue } from "#lib/api/endpoints/projects.ts";
import { startSimulation } from "#lib/api/endpoints/simulations.ts";
import type { SimulationResult } from "#lib/learning/simulation/result.ts";
import type { SimulationRequest } from "#lib/schemas/simulation.ts";
import { SimulationForm } from "./simulation-form.tsx";
import { SimulationReport } from "./simulation-report.tsx";

export function SimulationPage(): ReactNode {
  const { id } = useProject();
  const choices = useApi(catalogue, {});
  const job = useRememberedJob<() => Promise<SimulationRequest>, SimulationResult>(
    `simulation:${id}`,
    async (makeRequest) => call(startSimulation, { id, body: await makeRequest() }),
  );
  return (
    <Page
      title="Simulate"
      intro="Replay labelling on your own series, with the same rounds as the live queue, and see how many labels each strategy needs."
    >
      <Card title="Set-up">
        <Loaded query={choices}>
          {(data) => (
            <SimulationForm catalogue={data} onSubmit={job.start}>
              <RunRow title="Simulating" job={job} />
            </SimulationForm>
          )}
        </Loaded>
      </Card>
      {job.result && <SimulationReport result={job.result} />}
    </Page>
  );
}
