import { Download } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useSeesTeam } from "#components/accounts/me.ts";
import { downloadFileOf, useJob } from "#components/data/use-job.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { useTask } from "#components/projects/use-task.ts";
import { Button } from "#components/ui/button.tsx";
import { ChoiceField } from "#components/ui/field.tsx";
import { Form } from "#components/ui/form.tsx";
import { formatCount } from "#components/ui/format.ts";
import { Card, Row } from "#components/ui/layout.tsx";
import { JobProgress } from "#components/ui/meter.tsx";
import { ErrorNotice } from "#components/ui/notice.tsx";
import { call } from "#lib/api/client.ts";
import { startExport } from "#lib/api/endpoints/exports.ts";
import type { JobResult } from "#lib/engine/jobs/registry.ts";
import { ExportRequest } from "#lib/schemas/export.ts";
import { tables } from "./choices.ts";
import { ExportFields } from "./export-fields.tsx";

export function TableCard(): ReactNode {
  const { id } = useProject();
  const offered = [...(useTask()?.tables ?? ["labels"]), ...(useSeesTeam() ? ["answers"] : [])];
  const [request, setRequest] = useState(() => ExportRequest.parse({}));
  const job = useJob<ExportRequest, JobResult<"export">>(
    (body) => call(startExport, { id, body }),
    (_, jobId) => downloadFileOf(jobId),
  );
  const predicts = tables.some((table) => table.name === request.table && table.predicts);
  return (
    <Card title="Table">
      <Form onSubmit={() => job.start(predicts ? request : { ...request, model: undefined })}>
        <ExportFields request={request} onChange={setRequest} predicts={predicts}>
          <ChoiceField
            label="Rows"
            choices={tables.filter(({ name }) => offered.includes(name))}
            value={request.table}
            onChange={(table) => setRequest({ ...request, table })}
          />
        </ExportFields>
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
  );
}
