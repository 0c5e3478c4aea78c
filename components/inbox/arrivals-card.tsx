import type { ReactNode } from "react";
import { OnlyFor } from "#components/accounts/only-for.tsx";
import { describeSeries } from "#components/edits/describe.ts";
import { Thumbnail } from "#components/chart/thumbnail.tsx";
import { useAction } from "#components/data/use-api.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { FollowSwitch } from "#components/series/follow-switch.tsx";
import { Button, LinkButton } from "#components/ui/button.tsx";
import { ClassName } from "#components/ui/class-name.tsx";
import { formatCount, formatPercent, formatTime } from "#components/ui/format.ts";
import { Card, Row } from "#components/ui/layout.tsx";
import { ErrorNotice } from "#components/ui/notice.tsx";
import { markSeen } from "#lib/api/endpoints/upkeep.ts";
import type { InboxWindow, SeriesInbox } from "#lib/engine/project/inbox.ts";
import type { Interval } from "#lib/market/interval.ts";
import { toIso } from "#lib/market/time.ts";
import styles from "./inbox.module.css";

export function ArrivalsCard({ seriesId, arrived, latest, unsure }: SeriesInbox): ReactNode {
  const project = useProject();
  const series = project.series.find(({ id }) => id === seriesId)!;
  const seen = useAction(markSeen);
  const actions = (
    <>
      <OnlyFor circle="managers">
        <LinkButton href={`/series/${seriesId}`}>Add candles</LinkButton>
      </OnlyFor>
      <OnlyFor circle="reviewers">
        <Button
          disabled={arrived === 0}
          onClick={() => seen.mutate({ id: project.id, body: { seriesId, until: toIso(latest.end) } })}
        >
          Mark as seen
        </Button>
      </OnlyFor>
    </>
  );
  return (
    <Card
      title={describeSeries(series)}
      intro={
        arrived === 0
          ? "No new candles."
          : `${formatCount(arrived)} new ${arrived === 1 ? "candle" : "candles"}.`
      }
      actions={actions}
    >
      <ErrorNotice error={seen.error} />
      <div className={styles.windows}>
        <WindowFigure title="Latest" window={latest} interval={series.interval} />
        {unsure.map((window) => (
          <WindowFigure key={window.end} title="Unsure" window={window} interval={series.interval} />
        ))}
      </div>
      <OnlyFor circle="managers">
        <FollowSwitch series={series} />
      </OnlyFor>
    </Card>
  );
}

function WindowFigure({
  title,
  window,
  interval,
}: {
  title: string;
  window: InboxWindow;
  interval: Interval;
}): ReactNode {
  const { classes } = useProject();
  const likeliest = (window.probabilities ?? [])
    .map((probability, index) => ({ probability, labelClass: classes[index] }))
    .filter(({ probability, labelClass }) => labelClass && probability >= 0.2)
    .toSorted((a, b) => b.probability - a.probability);
  return (
    <figure>
      <Thumbnail label="The window, shaded, after its context" candles={window.candles} shaded={window} />
      <figcaption>
        <small>
          {title} · {formatTime(window.end, interval)}
        </small>
        {!window.probabilities && <small>No model yet: label two classes.</small>}
        {window.value?.toFixed(2) ??
          likeliest.map(({ probability, labelClass }) => (
            <Row key={labelClass.code}>
              <ClassName of={labelClass} /> <small>{formatPercent(probability)}</small>
            </Row>
          ))}
      </figcaption>
    </figure>
  );
}
