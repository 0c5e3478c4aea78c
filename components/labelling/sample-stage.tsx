import { ZoomIn, ZoomOut } from "lucide-react";
import { useMemo, useState, type ReactNode } from "react";
import { CandleChart } from "#components/chart/candle-chart.tsx";
import type { CandleView } from "#components/chart/candle-view.ts";
import { useApi } from "#components/data/use-api.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { Button, IconButton } from "#components/ui/button.tsx";
import { formatTime } from "#components/ui/format.ts";
import type { Shortcut } from "#components/ui/shortcuts.tsx";
import { MOST_CONTEXT, sampleChart, USUAL_CONTEXT } from "#lib/api/endpoints/labelling.ts";
import { formatInterval } from "#lib/market/interval.ts";
import type { SampleChart } from "#lib/services/sample-chart.ts";
import { rebase } from "./blind.ts";
import styles from "./labelling.module.css";

const ZOOM_STEP = 1.4;

export interface Stage {
  context: number;
  showsLonger: boolean;
  attach: (view: CandleView | undefined | null) => void;
  actions: Record<"widen" | "zoomIn" | "zoomOut" | "toggleLonger", () => void>;
  shortcuts: Shortcut[];
}

/** How the analyst is looking at the sample. Extra context lasts for one sample. */
export function useStage(sample: SampleChart | undefined): Stage {
  const [view, attach] = useState<CandleView | null>();
  const [widened, setWidened] = useState<{ sample: SampleChart | undefined; context: number }>();
  const [showsLonger, setShowsLonger] = useState(true);
  const context = widened && widened.sample === sample ? widened.context : USUAL_CONTEXT;
  const actions = {
    widen: () => setWidened({ sample, context: Math.min(MOST_CONTEXT, 2 * context) }),
    zoomIn: () => view?.zoom(1 / ZOOM_STEP),
    zoomOut: () => view?.zoom(ZOOM_STEP),
    toggleLonger: () => setShowsLonger(!showsLonger),
  };
  const shortcuts = [
    { keys: ["c"], does: "More context to the left", run: actions.widen },
    { keys: ["+", "="], does: "Zoom in", run: actions.zoomIn, repeats: true },
    { keys: ["-"], does: "Zoom out", run: actions.zoomOut, repeats: true },
    { keys: ["0"], does: "Reset the zoom", run: () => view?.showAll() },
    { keys: ["o"], does: "Show or hide the longer timeframe", run: actions.toggleLonger },
  ];
  return { context, showsLonger, attach, actions, shortcuts };
}

export function SampleStage({ sample, stage }: { sample: SampleChart; stage: Stage }): ReactNode {
  const { id, window, settings } = useProject();
  const { blind } = settings;
  const { context, showsLonger, attach, actions } = stage;
  const wider = useApi(
    sampleChart,
    { id, sampleId: sample.id, query: { context } },
    {
      enabled: context > USUAL_CONTEXT,
      placeholderData: (before) => (before?.id === sample.id ? before : undefined),
    },
  );
  const shown = (context > USUAL_CONTEXT && wider.data) || sample;
  const [candles, longerCandles] = useMemo(() => {
    const reference = shown.candles[shown.candles.length - 1].close;
    return [shown.candles, shown.longer.candles].map((each) => (blind ? rebase(each, reference) : each));
  }, [shown, blind]);
  const { symbol, interval, start, end, longer } = sample;
  const shaded = useMemo(() => ({ start, end, caption: `${window} candles` }), [start, end, window]);
  return (
    <>
      <div className={styles.bar} data-sample={sample.id}>
        <h1 style={{ fontSize: 14 }}>
          {blind ? "Hidden market" : symbol} · {formatInterval(interval)}
        </h1>
        {!blind && (
          <small>
            {formatTime(start, interval)} to{" "}
            <time dateTime={new Date(end).toISOString()}>{formatTime(end, interval)}</time> UTC
          </small>
        )}
        <span className={styles.push}>
          <Button tone="quiet" shortcut="c" onClick={actions.widen}>
            More context
          </Button>
          <Button tone="quiet" shortcut="o" aria-pressed={showsLonger} onClick={actions.toggleLonger}>
            Longer timeframe
          </Button>
        </span>
        <span>
          <IconButton label="Zoom out" onClick={actions.zoomOut}>
            <ZoomOut />
          </IconButton>
          <IconButton label="Zoom in" onClick={actions.zoomIn}>
            <ZoomIn />
          </IconButton>
        </span>
      </div>
      <div className={styles.charts}>
        <CandleChart
          ref={attach}
          label={`The sample, among ${candles.length} candles`}
          candles={candles}
          interval={interval}
          shaded={shaded}
          undated={blind}
        />
        {showsLonger && (
          <div className={styles.longer}>
            <small>{formatInterval(longer.interval)} candles, up to the same moment</small>
            <CandleChart
              label="The longer timeframe"
              candles={longerCandles}
              interval={longer.interval}
              shaded={{ start, end }}
              undated={blind}
            />
          </div>
        )}
      </div>
    </>
  );
}
