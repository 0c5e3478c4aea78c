"use client";

import { useMutation } from "@tanstack/react-query";
import Link from "next/link";
import { useParams } from "next/navigation";
import { useState, type ReactNode } from "react";
import { CandleChart } from "#components/chart/candle-chart.tsx";
import { useAction, useApi } from "#components/data/use-api.ts";
import { Button } from "#components/ui/button.tsx";
import { formatCount, formatTime } from "#components/ui/format.ts";
import { Card, Columns, Page } from "#components/ui/layout.tsx";
import { ErrorNotice, Loaded } from "#components/ui/notice.tsx";
import { changeSeries, getSeries } from "#lib/api/endpoints/series.ts";
import { topUpRequest } from "#lib/ingest/exchanges/registry.ts";
import { formatInterval } from "#lib/market/interval.ts";
import type { Series } from "#lib/schemas/series.ts";
import type { SeriesDetail } from "#lib/services/series.ts";
import { FetchCard } from "./fetch-card.tsx";
import { FollowSwitch } from "./follow-switch.tsx";
import { ImportCard } from "./import-card.tsx";
import { DeleteDialog, RenameDialog, ResampleDialog } from "./series-dialogs.tsx";
import styles from "./series.module.css";
import { useStartLabelling } from "./use-start-labelling.ts";

const dialogs = { Rename: RenameDialog, Resample: ResampleDialog, Delete: DeleteDialog };

export function SeriesPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  return <Loaded query={useApi(getSeries, { id })}>{(detail) => <SeriesView key={id} {...detail} />}</Loaded>;
}

function SeriesView(detail: SeriesDetail): ReactNode {
  const { series, projects, latest } = detail;
  const { id, symbol, source, interval, count, firstTime, lastTime } = series;
  const [dialog, setDialog] = useState<keyof typeof dialogs>();
  const OpenDialog = dialog && dialogs[dialog];
  const label = useMutation({ mutationFn: useStartLabelling() });
  const fetched = topUpRequest(series, firstTime);
  return (
    <Page
      title={`${symbol} ${formatInterval(interval)}`}
      intro={`${formatCount(count)} candles from ${formatTime(firstTime, interval)} to ${formatTime(lastTime, interval)} UTC. Source: ${source}.`}
      actions={
        <>
          {(["Rename", "Resample", "Delete"] as const).map((name) => (
            <Button key={name} onClick={() => setDialog(name)}>
              {name}
            </Button>
          ))}
          <Button tone="primary" disabled={label.isPending} onClick={() => label.mutate([series])}>
            Start labelling
          </Button>
        </>
      }
    >
      <ErrorNotice error={label.error} />
      <Card title="Latest candles">
        <div className={styles.chart}>
          <CandleChart label="The latest candles" candles={latest} interval={interval} />
        </div>
        <FollowSwitch series={series} />
      </Card>
      <Columns>
        {fetched ? (
          <FetchCard title="Fetch more" initial={fetched} />
        ) : (
          <ImportCard title="Add earlier or later candles" into={id} />
        )}
        <Card title="Projects" intro={projects.length === 0 && "None uses this series yet."}>
          {projects.map((project) => (
            <div key={project.id}>
              <Link href={`/projects/${project.id}`}>{project.name}</Link>{" "}
              <small>{formatCount(project.answers)} answers</small>
            </div>
          ))}
        </Card>
      </Columns>
      {series.breaks.length > 0 && <Breaks series={series} />}
      {OpenDialog && <OpenDialog {...detail} onClose={() => setDialog(undefined)} />}
    </Page>
  );
}

function Breaks({ series: { id, breaks, interval } }: { series: Series }): ReactNode {
  const change = useAction(changeSeries);
  return (
    <Card
      title="Likely splits and rolls"
      intro="The learner does not count the jump into these candles as a move."
    >
      <ErrorNotice error={change.error} />
      <table>
        <tbody>
          {breaks.map((time) => (
            <tr key={time}>
              <th scope="row">{formatTime(time, interval)}</th>
              <td className="number">
                <Button
                  onClick={() =>
                    change.mutate({ id, body: { breaks: breaks.filter((other) => other !== time) } })
                  }
                >
                  It was a real move
                </Button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
