import { keepPreviousData } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { Thumbnail } from "#components/chart/thumbnail.tsx";
import { useApi } from "#components/data/use-api.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { Field, Fields } from "#components/ui/field.tsx";
import { formatPercent, formatSignificant, formatTime } from "#components/ui/format.ts";
import { Card, Row } from "#components/ui/layout.tsx";
import { Loaded } from "#components/ui/notice.tsx";
import { explanation } from "#lib/api/endpoints/lab.ts";
import type { Explanation } from "#lib/tasks/lab/inspect.ts";
import { FeatureBars } from "./feature-bars.tsx";
import { Outcome } from "./outcome.tsx";
import { SeriesField } from "./series-field.tsx";

export function ExplanationCard(): ReactNode {
  const { id, series } = useProject();
  const [seriesId, setSeriesId] = useState(series[0].id);
  const [time, setTime] = useState<string>();
  const query = useApi(explanation, { id, query: { seriesId, time } }, { placeholderData: keepPreviousData });
  const { interval } = series.find((one) => one.id === seriesId)!;
  return (
    <Card
      title="What drove one prediction"
      intro="Each feature's part in the distance from the usual prediction."
    >
      <Fields>
        <SeriesField value={seriesId} onChange={setSeriesId} />
        <Field label="Window ending (UTC)" hint="Empty for the latest.">
          <input
            type="datetime-local"
            max="9999-12-31T23:59"
            onChange={({ target }) => setTime(target.value ? `${target.value}:00Z` : undefined)}
          />
        </Field>
      </Fields>
      <Loaded query={query}>
        {(data) => data && <Drivers {...data} ending={formatTime(data.candles.at(-1)!.time, interval)} />}
      </Loaded>
    </Card>
  );
}

function Drivers({ candles, chances, usual, features, ending }: Explanation & { ending: string }): ReactNode {
  const format = (amount: number): string =>
    chances.length > 1 ? formatPercent(amount, 1) : formatSignificant(amount);
  return (
    <>
      <Thumbnail label={`The window ending ${ending}`} candles={candles} />
      <Row>
        {ending}: <Outcome chances={chances} /> <small>usually {format(usual)}</small>
      </Row>
      <FeatureBars
        heading="Added"
        rows={features
          .filter(({ contribution }) => contribution !== 0)
          .map(({ name, value, contribution }) => ({
            name,
            detail: formatSignificant(value),
            amount: contribution,
          }))}
        atFirst={8}
        format={(amount) => `${amount > 0 ? "+" : ""}${format(amount)}`}
      />
    </>
  );
}
