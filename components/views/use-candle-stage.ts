import { useMemo, useState } from "react";
import type { CandleView } from "#components/chart/candle-view.ts";
import { indicesOf } from "#components/chart/spans.ts";
import { useEdgeDrag, type Edge } from "#components/chart/use-edge-drag.ts";
import { Shared, useObservable } from "#components/data/observable.ts";
import { useApi } from "#components/data/use-api.ts";
import { useProject } from "#components/projects/project-context.tsx";
import type { Shortcut } from "#components/ui/shortcuts.tsx";
import { MOST_CONTEXT, sampleChart, USUAL_CONTEXT } from "#lib/api/endpoints/labelling.ts";
import type { Span } from "#lib/schemas/labels.ts";
import type { SampleChart } from "#lib/services/sample-chart.ts";
import type { IndexRange } from "#lib/tasks/task.ts";
import { usePerSample } from "./use-per-sample.ts";
import { zoomShortcuts } from "./zoom.tsx";

const longerIsShown = new Shared(true);

interface Stage {
  /** The sample, with as much context as was asked for. */
  chart: SampleChart;
  /** An event's span, as the analyst has moved it. */
  span: Span | undefined;
  showsLonger: boolean;
  view: CandleView | undefined | null;
  attach: (view: CandleView | undefined | null) => void;
  actions: Record<"widen" | "toggleLonger", () => void>;
  shortcuts: Shortcut[];
}

/** How the analyst is looking at the sample. */
export function useCandleStage(sample: SampleChart): Stage {
  const { id, task } = useProject();
  const [view, attach] = useState<CandleView | null>();
  const showsLonger = useObservable(longerIsShown).value;
  const [context = USUAL_CONTEXT, setContext] = usePerSample<number>(sample);
  const wider = useApi(
    sampleChart,
    { id, sampleId: sample.id, query: { context } },
    {
      enabled: context > USUAL_CONTEXT,
      placeholderData: (before) => (before?.id === sample.id ? before : undefined),
    },
  );
  const chart = (context > USUAL_CONTEXT && wider.data) || sample;

  const [span = sample.focus, setSpan] = usePerSample<Span>(sample);
  const range = useMemo(() => span && indicesOf(chart.candles, span), [chart, span]);
  const moveEdge = (edge: Edge, index: number): void => {
    if (!range) return;
    const [least, most] = edge === "first" ? [0, range.last] : [range.first, chart.candles.length - 1];
    const moved: IndexRange = { ...range, [edge]: Math.min(most, Math.max(least, index)) };
    setSpan({ start: chart.candles[moved.first].time, end: chart.candles[moved.last].time });
  };
  useEdgeDrag(view ?? undefined, range, moveEdge);
  const nudge = (key: string, does: string, edge: Edge, by: number): Shortcut => ({
    keys: [key],
    does,
    run: () => range && moveEdge(edge, range[edge] + by),
    repeats: true,
  });
  const nudges = [
    nudge("shift+arrowleft", "Start the event earlier", "first", -1),
    nudge("shift+arrowright", "Start the event later", "first", 1),
    nudge("arrowleft", "End the event earlier", "last", -1),
    nudge("arrowright", "End the event later", "last", 1),
  ];

  const actions = {
    widen: () => setContext(Math.min(MOST_CONTEXT, 2 * context)),
    toggleLonger: () => longerIsShown.set(!showsLonger),
  };
  const shortcuts = [
    ...(task === "event" ? nudges : []),
    { keys: ["c"], does: "More context to the left", run: actions.widen },
    ...zoomShortcuts(view),
    { keys: ["o"], does: "Show or hide the longer timeframe", run: actions.toggleLonger },
  ];
  return { chart, span, showsLonger, view, attach, actions, shortcuts };
}
