import type { ReactNode } from "react";
import { OnlyFor } from "#components/accounts/only-for.tsx";
import { useAction, useApi } from "#components/data/use-api.ts";
import { DriftPlot } from "#components/plots/drift-plot.tsx";
import { useProject } from "#components/projects/project-context.tsx";
import { useSeriesPicker } from "#components/projects/series-picker.tsx";
import { useOpenProject } from "#components/projects/use-open-project.ts";
import { Button } from "#components/ui/button.tsx";
import { formatTime } from "#components/ui/format.ts";
import { Card, Row } from "#components/ui/layout.tsx";
import { ErrorNotice, Loaded, Notice, Placeholder } from "#components/ui/notice.tsx";
import { drift, startCampaign } from "#lib/api/endpoints/upkeep.ts";
import type { Interval } from "#lib/market/interval.ts";
import { toIso } from "#lib/market/time.ts";
import type { Span } from "#lib/schemas/labels.ts";

export function DriftCard(): ReactNode {
  const { id, cut } = useProject();
  const [series, picker] = useSeriesPicker();
  return (
    <Card
      title="Drift"
      intro="Each stretch of the series, against the period that your training labels span."
      actions={picker}
    >
      <Loaded query={useApi(drift, { id, query: { seriesId: series.id } })}>
        {(report) =>
          report.points.length === 0 ? (
            <Placeholder>There are too few candles before the cut to say what is usual.</Placeholder>
          ) : (
            <>
              {report.drifted ? (
                <Alarm period={report.drifted} interval={series.interval} />
              ) : (
                <p>No drift. The alarm needs {report.run} stretches in a row above the usual range.</p>
              )}
              <DriftPlot report={report} cut={cut} />
            </>
          )
        }
      </Loaded>
    </Card>
  );
}

function Alarm({ period: { start, end }, interval }: { period: Span; interval: Interval }): ReactNode {
  const { id, cut, rule } = useProject();
  const campaign = useAction(startCampaign, useOpenProject());
  return (
    <>
      <Notice tone="warning">
        From {formatTime(start, interval)} to {formatTime(end, interval)} the market was unlike what you
        labelled.
      </Notice>
      {!rule && (
        <OnlyFor circle="owners">
          <Row>
            <Button
              tone="primary"
              disabled={campaign.isPending}
              onClick={() => campaign.mutate({ id, body: { start: toIso(start), end: toIso(end) } })}
            >
              Label this period
            </Button>
            <small>
              The queue keeps to it for 50 answers.{end > cut && " The cut moves forward into it, for good."}
            </small>
          </Row>
        </OnlyFor>
      )}
      <ErrorNotice error={campaign.error} />
    </>
  );
}
