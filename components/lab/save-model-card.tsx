import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { useApi } from "#components/data/use-api.ts";
import { downloadFileOf, useJob } from "#components/data/use-job.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { useSuitableModels } from "#components/projects/fitting-fields.tsx";
import { Button } from "#components/ui/button.tsx";
import { formatCount } from "#components/ui/format.ts";
import { Card, Row } from "#components/ui/layout.tsx";
import { JobProgress } from "#components/ui/meter.tsx";
import { ErrorNotice, Loaded, Notice } from "#components/ui/notice.tsx";
import { call } from "#lib/api/client.ts";
import { startSavingModel } from "#lib/api/endpoints/exports.ts";
import { catalogue } from "#lib/api/endpoints/projects.ts";
import type { JobResult } from "#lib/engine/jobs/registry.ts";
import type { SaveModelRequest } from "#lib/schemas/export.ts";
import type { Catalogue } from "#lib/services/catalogue.ts";

export function SaveModelCard(): ReactNode {
  const choices = useApi(catalogue, {});
  return (
    <Card
      title="Use it elsewhere"
      intro="Both files hold the features, the scaling and the model. The JSON is for candlemark predict, and the C needs only libm. The model has seen this project's candles, so backtest it only on later ones."
    >
      <Loaded query={choices}>{(loaded) => <SaveButtons choices={loaded} />}</Loaded>
    </Card>
  );
}

function SaveButtons({ choices }: { choices: Catalogue }): ReactNode {
  const { id, settings } = useProject();
  const job = useJob<SaveModelRequest, JobResult<"saveModel">>(
    (body) => call(startSavingModel, { id, body }),
    (_, jobId) => downloadFileOf(jobId),
  );
  const inC = useSuitableModels(choices)
    .map(({ name }) => name)
    .filter((name) => choices.modelsInC.includes(name));
  const hasC = inC.includes(settings.model);
  return (
    <>
      <Row>
        <Button disabled={job.running} onClick={() => job.start({ format: "json" })}>
          <Download aria-hidden /> Save as JSON
        </Button>
        <Button disabled={job.running || !hasC} onClick={() => job.start({ format: "c" })}>
          <Download aria-hidden /> Save as C
        </Button>
        <output>{job.result && `Saved a model of ${formatCount(job.result.labels)} labels.`}</output>
      </Row>
      {!hasC && (
        <Notice>
          The {settings.model} model cannot be written as C. These can: {inC.join(", ")}.
        </Notice>
      )}
      <JobProgress title="Fitting" job={job} />
      <ErrorNotice error={job.error} />
    </>
  );
}
