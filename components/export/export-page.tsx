"use client";

import { Download } from "lucide-react";
import { useState, type ReactNode } from "react";
import { downloadFileOf, useJob } from "#components/data/use-job.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { Button } from "#components/ui/button.tsx";
import { ChoiceField, Fields } from "#components/ui/field.tsx";
import { Form } from "#components/ui/form.tsx";
import { formatCount } from "#components/ui/format.ts";
import { Card, Page, Row } from "#components/ui/layout.tsx";
import { JobProgress } from "#components/ui/meter.tsx";
import { ErrorNotice, Notice } from "#components/ui/notice.tsx";
import { call } from "#lib/api/client.ts";
import { startExport } from "#lib/api/endpoints/exports.ts";
import type { JobResult } from "#lib/engine/jobs/registry.ts";
import { ExportRequest } from "#lib/schemas/export.ts";

const tables = [
  {
    name: "labels",
    title: "Labels",
    summary: "A row for each label, with its span, its split and when it became known.",
  },
  {
    name: "candles",
    title: "Candles",
    summary: "A row for each candle, with labels and predictions. Join on available_at.",
  },
  {
    name: "features",
    title: "Features",
    summary: "A row for each label, with the unscaled features of its window.",
  },
  {
    name: "spans",
    title: "Merged spans",
    summary: "Labels of one class that overlap or touch, joined into one row.",
  },
  {
    name: "events",
    title: "Events",
    summary: "A row for each event, with its span and when it could first be detected.",
  },
] as const;

const predictions = [
  {
    name: "walk-forward",
    title: "Walk-forward",
    summary: "Each from a model that knew only earlier labels. Safe to backtest on.",
  },
  {
    name: "with-hindsight",
    title: "Walk-forward, with hindsight labels",
    summary: "Also learns from labels made with the future in view.",
  },
  { name: "in-sample", title: "In-sample", summary: "From one model fitted on every label." },
] as const;

export function ExportPage(): ReactNode {
  const { id, task } = useProject();
  const [request, setRequest] = useState(() => ExportRequest.parse({}));
  const job = useJob<ExportRequest, JobResult<"export">>(
    (body) => call(startExport, { id, body }),
    (_, jobId) => downloadFileOf(jobId),
  );
  const predicts = request.table === "candles";
  return (
    <Page title="Export" intro="Times are ISO 8601 in UTC.">
      <Card title="Table">
        <Form onSubmit={() => job.start(request)}>
          <Fields>
            <ChoiceField
              label="Rows"
              choices={tables.filter(({ name }) => name !== (task === "event" ? "spans" : "events"))}
              value={request.table}
              onChange={(table) => setRequest({ ...request, table })}
            />
            {predicts && (
              <ChoiceField
                label="Predictions"
                choices={predictions}
                value={request.predictions}
                onChange={(name) => setRequest({ ...request, predictions: name })}
              />
            )}
          </Fields>
          {predicts && request.predictions !== "walk-forward" && (
            <Notice tone="warning">
              These predictions know the future. They are marked in_sample: do not backtest on them.
            </Notice>
          )}
          <Row>
            <Button type="submit" tone="primary" disabled={job.running}>
              <Download aria-hidden /> Download
            </Button>
            <output>{job.result && `${formatCount(job.result.rows)} rows exported.`}</output>
          </Row>
          <JobProgress title="Exporting" job={job} />
          <ErrorNotice error={job.error} />
        </Form>
      </Card>
    </Page>
  );
}
