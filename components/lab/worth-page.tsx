"use client";

import { useState, type ReactNode } from "react";
import { useRememberedJob } from "#components/data/use-remembered-job.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { ChoiceField, Fields, NumberField } from "#components/ui/field.tsx";
import { Form } from "#components/ui/form.tsx";
import { Card, Page } from "#components/ui/layout.tsx";
import { call } from "#lib/api/client.ts";
import { startWorth } from "#lib/api/endpoints/lab.ts";
import { Position, usualPosition, WorthRequest } from "#lib/schemas/lab.ts";
import type { Worth } from "#lib/tasks/lab/worth.ts";
import { RunRow } from "./run-row.tsx";
import { SeriesField } from "./series-field.tsx";
import { BASIS_POINTS, WorthReport } from "./worth-report.tsx";

const positions = Position.options.map((name) => ({ name }));

export function WorthPage(): ReactNode {
  const { id, series, classes } = useProject();
  const job = useRememberedJob<WorthRequest, Worth>(`worth:${id}`, (body) => call(startWorth, { id, body }));
  const [edited, setEdited] = useState<WorthRequest>();
  const request = edited ?? job.result?.request ?? WorthRequest.parse({ seriesId: series[0].id });
  const change = (changes: Partial<WorthRequest>): void => setEdited({ ...request, ...changes });
  const submit = (): void => {
    setEdited(request);
    job.start(request);
  };
  return (
    <Page
      title="What the classes are worth"
      intro="Each candle takes its class from a model that knew only earlier labels. Returns start at the next open, and leave out the jumps at splits and rolls."
    >
      <Card title="Set-up">
        <Form onSubmit={submit}>
          <Fields>
            <SeriesField value={request.seriesId} onChange={(seriesId) => change({ seriesId })} />
            <NumberField
              label="Horizon"
              hint="Candles that a forward return spans."
              min={1}
              max={10_000}
              value={request.horizon}
              onChange={(horizon) => change({ horizon })}
            />
            <NumberField
              label="Cost"
              hint="Basis points, on entering and again on leaving."
              min={0}
              max={1000}
              step="any"
              value={Number((request.cost * BASIS_POINTS).toPrecision(12))}
              onChange={(points) => change({ cost: points / BASIS_POINTS })}
            />
          </Fields>
          <Fields>
            {classes.map(({ code, name }) => (
              <ChoiceField
                key={code}
                label={`Position when ${name}`}
                choices={positions}
                value={request.positions[code] ?? usualPosition(name)}
                onChange={(position) => change({ positions: { ...request.positions, [code]: position } })}
              />
            ))}
          </Fields>
          <RunRow title="Walking forward" job={job} />
        </Form>
      </Card>
      {job.result && <WorthReport result={job.result} />}
    </Page>
  );
}
