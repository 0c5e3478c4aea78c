import { Play } from "lucide-react";
import type { ReactNode } from "react";
import type { JobHandle } from "#components/data/use-job.ts";
import { Button } from "#components/ui/button.tsx";
import { Row } from "#components/ui/layout.tsx";
import { JobProgress } from "#components/ui/meter.tsx";
import { ErrorNotice } from "#components/ui/notice.tsx";

/** The foot of a form that starts a job. */
export function RunRow({ title, job }: { title: string; job: JobHandle<never, unknown> }): ReactNode {
  return (
    <>
      <Row>
        <Button type="submit" tone="primary" disabled={job.running}>
          <Play aria-hidden /> Run
        </Button>
      </Row>
      <JobProgress title={title} job={job} />
      <ErrorNotice error={job.error} />
    </>
  );
}
