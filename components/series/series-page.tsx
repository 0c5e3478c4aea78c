"use client";

import { useMutation } from "@tanstack/react-query";
import Link from "next/link";
import { useParams } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useAction, useApi } from "#components/data/use-api.ts";
import { Button } from "#components/ui/button.tsx";
import { formatCount, formatTime } from "#components/ui/format.ts";
import { Card, Columns, Page } from "#components/ui/layout.tsx";
import { ErrorNotice, Loaded } from "#components/ui/notice.tsx";
import { changeSeries, getSeries } from "#lib/api/endpoints/series.ts";
import { collectMoreRequest, topUpRequest } from "#lib/ingest/exchanges/registry.ts";
import { UNDATED } from "#lib/market/rows.ts";
import { SECOND } from "#lib/market/time.ts";
import { contentOf, countOfKind, type Series } from "#lib/schemas/series.ts";
import type { SeriesDetail } from "#lib/services/series.ts";
import { CollectCard } from "./collect-card.tsx";
import { FetchCard } from "./fetch-card.tsx";
import { FollowSwitch } from "./follow-switch.tsx";
import { GlimpseView } from "./glimpse-view.tsx";
import { ImportCard } from "./import-card.tsx";
import { DeleteDialog, RenameDialog, ResampleDialog } from "./series-dialogs.tsx";
import { useStartLabelling } from "./use-start-labelling.ts";

const dialogs = {
  Rename: RenameDialog,
  Resample: ResampleDialog,
  "Build candles": ResampleDialog,
  Delete: DeleteDialog,
};
const actions = {
  candles: ["Rename", "Resample", "Delete"],
  trades: ["Rename", "Build candles", "Delete"],
  headlines: ["Rename", "Delete"],
} as const;

export function SeriesPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  return <Loaded query={useApi(getSeries, { id })}>{(detail) => <SeriesView key={id} {...detail} />}</Loaded>;
}

function SeriesView(detail: SeriesDetail): ReactNode {
  const { series, projects, latest, latestInterval, table } = detail;
  const { id, kind, symbol, source, interval, count, firstTime, lastTime } = series;
  const [dialog, setDialog] = useState<keyof typeof dialogs>();
  const OpenDialog = dialog && dialogs[dialog];
  const label = useMutation({ mutationFn: useStartLabelling() });
  const fetched = topUpRequest(series, firstTime);
  const collected = collectMoreRequest(series);
  const [from, to] = [firstTime, lastTime].map((time) => formatTime(time, interval || SECOND));
  const chart = latest.length > 0 ? { candles: latest, interval: latestInterval } : undefined;
  return (
    <Page
      title={`${symbol} ${contentOf(series)}`}
      intro={`${countOfKind(count, kind)}${firstTime === UNDATED ? "" : ` from ${from} to ${to} UTC`}. Source: ${source}.`}
      actions={
        <>
          {actions[kind].map((name) => (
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
      <Card title={`Latest ${kind}`}>
        <GlimpseView label={`The latest ${kind}`} glimpse={{ chart, table }} />
        <FollowSwitch series={series} />
      </Card>
      <Columns>
        {fetched ? (
          <FetchCard title="Fetch more" initial={fetched} />
        ) : collected ? (
          <CollectCard title="Collect more" initial={collected} />
        ) : (
          <ImportCard title={`Add earlier or later ${kind}`} into={id} />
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
