import { keepPreviousData } from "@tanstack/react-query";
import { useLayoutEffect, useMemo, type ReactNode } from "react";
import { useAmong } from "#components/accounts/me.ts";
import type { Band } from "#components/chart/bands.ts";
import type { BarAxis } from "#components/chart/bar-axis.ts";
import { translucent } from "#components/chart/palette.ts";
import type { RoamingView } from "#components/chart/roaming-view.ts";
import { useObservable } from "#components/data/observable.ts";
import { apiQuery, useApi } from "#components/data/use-api.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { useTheme } from "#components/shell/theme.ts";
import { Notice } from "#components/ui/notice.tsx";
import * as api from "#lib/api/endpoints/explorer.ts";
import type { LabelEntry, Span } from "#lib/schemas/labels.ts";
import { toIsoSpan } from "#lib/tasks/range-gestures.ts";
import styles from "./explorer.module.css";
import { Legend } from "./legend.tsx";
import { labelLanes, modelLanes, tintOf } from "./marks.ts";
import type { Selection } from "./use-selection.ts";

interface Props {
  roaming: RoamingView;
  labels: readonly LabelEntry[];
  /** The model changes with it. */
  position: number;
  selection: Selection;
  zone: string;
}

/** All that is drawn over and under the candles. */
export function Overlay(props: Props): ReactNode {
  const { axis, loading, trouble } = useObservable(props.roaming);
  return (
    <div className={styles.overlay} aria-busy={loading}>
      {axis ? <Drawings {...props} axis={axis} /> : <small>Loading…</small>}
      {trouble && <Notice tone="danger">{trouble}</Notice>}
    </div>
  );
}

function Drawings({
  roaming,
  axis,
  labels,
  position,
  selection,
  zone,
}: Props & { axis: BarAxis }): ReactNode {
  const project = useProject();
  const theme = useTheme();
  const query = { seriesId: roaming.series.id, timeframe: axis.timeframe, ...toIsoSpan(axis.span) };
  const input = { id: project.id, query };
  const { data: opinions } = useApi(api.opinions, input, {
    queryKey: [...apiQuery(api.opinions, input).queryKey, String(position)],
    placeholderData: keepPreviousData,
    gcTime: 0,
    enabled: useAmong("readers"),
  });
  const given = useMemo(() => labelLanes(project, axis, labels), [project, axis, labels]);
  const guessed = useMemo(() => modelLanes(project, axis, opinions ?? []), [project, axis, opinions]);
  const { cursor, range } = selection;
  // Layout effects, so that new bars are never painted with the marks of the old ones.
  useLayoutEffect(() => roaming.lanes.set([...given, ...guessed]), [roaming, given, guessed]);
  useLayoutEffect(() => {
    const { bands, palette } = roaming.view;
    const band = (span: Span | undefined, look: Omit<Band, "first" | "last">): Band[] => {
      const bars = span && axis.indicesOf(span);
      return bars ? [{ ...bars, ...look }] : [];
    };
    bands.set([
      ...given.flatMap(({ marks }) => marks.map((mark) => ({ ...mark, fill: tintOf(mark) }))),
      ...band(range, { fill: palette.shade, edge: palette.accent }),
      ...band(cursor, { fill: translucent(palette.text, 0.28) }),
    ]);
  }, [roaming, axis, given, cursor, range, theme]);
  return <Legend roaming={roaming} axis={axis} cursor={cursor} opinions={opinions} zone={zone} />;
}
