import { memo, type ReactNode } from "react";
import { EmptyThumbnail, Thumbnail } from "#components/chart/thumbnail.tsx";
import { useApi } from "#components/data/use-api.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { useSampleView } from "#components/views/registry.ts";
import { rangeCandles } from "#lib/api/endpoints/explorer.ts";
import { toIso, type EpochMs } from "#lib/market/time.ts";
import type { Example } from "#lib/services/classes.ts";
import { rangeOfLabel, toIsoSpan, type Range } from "#lib/tasks/range-gestures.ts";

/** While `paused`, it draws only what it has already fetched. */
export const RangeThumbnail = memo(function RangeThumbnail({
  until,
  paused,
  ...range
}: Range & { until?: EpochMs; paused?: boolean }): ReactNode {
  const { id } = useProject();
  const query = { seriesId: range.seriesId, ...toIsoSpan(range), until: toIso(until ?? range.end) };
  const { data, error } = useApi(rangeCandles, { id, query }, { enabled: !paused, staleTime: Infinity });
  if (!data) return <EmptyThumbnail>{error?.message}</EmptyThumbnail>;
  return <Thumbnail label="The range, shaded, after its context" candles={data} shaded={range} />;
});

/** Shows no more than the label was given on, so that changing it here adds no hindsight. */
export function LabelThumbnail({ label, paused }: { label: Example; paused?: boolean }): ReactNode {
  const view = useSampleView();
  if (label.sample.key !== null) return <view.Thumbnail sampleId={label.sample.id} paused={paused} />;
  const until = label.hindsight ? label.end : label.knownAt - 1;
  return <RangeThumbnail {...rangeOfLabel(label)} until={until} paused={paused} />;
}
