import { useImperativeHandle, useMemo, type ReactNode } from "react";
import { CandleChart } from "#components/chart/candle-chart.tsx";
import { indicesOf } from "#components/chart/spans.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { Button } from "#components/ui/button.tsx";
import { formatTime } from "#components/ui/format.ts";
import { formatInterval } from "#lib/market/interval.ts";
import { measureMove } from "#lib/market/move.ts";
import { toIso } from "#lib/market/time.ts";
import type { SampleChart } from "#lib/services/sample-chart.ts";
import { rebase } from "./blind.ts";
import styles from "#components/labelling/labelling.module.css";
import { MoveFacts } from "./move-facts.tsx";
import { useCandleStage } from "./use-candle-stage.ts";
import type { StageProps } from "./view.ts";
import { ZoomButtons } from "./zoom.tsx";

export function CandleStage({ sample: given, ref }: StageProps<SampleChart>): ReactNode {
  const {
    window,
    settings: { blind },
  } = useProject();
  const { chart: sample, span, showsLonger, view, attach, actions, shortcuts } = useCandleStage(given);
  useImperativeHandle(ref, () => ({ shortcuts, span }));
  const { symbol, interval, start, end, longer, focus } = sample;
  const [candles, longerCandles] = useMemo(() => {
    const reference = sample.candles[sample.candles.length - 1].close;
    return [sample.candles, sample.longer.candles].map((each) => (blind ? rebase(each, reference) : each));
  }, [sample, blind]);
  const shaded = span ? { ...span, caption: "event" } : { start, end, caption: `${window} candles` };
  const { first, last } = indicesOf(candles, shaded);
  const later = candles.filter(({ time }) => time > end).length;
  return (
    <>
      <div className={styles.bar}>
        <h1>
          {blind ? "Hidden market" : symbol} · {formatInterval(interval)}
        </h1>
        {!blind && (
          <small>
            {formatTime(start, interval)} to <time dateTime={toIso(end)}>{formatTime(end, interval)}</time>{" "}
            UTC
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
        <ZoomButtons view={view} />
      </div>
      {focus && (
        <MoveFacts
          move={measureMove(sample.candles, first, last, focus.volatility)}
          interval={interval}
          later={later}
        />
      )}
      <div className={styles.charts}>
        <CandleChart
          ref={attach}
          label={`The sample, among ${candles.length} candles`}
          candles={candles}
          interval={interval}
          shaded={shaded}
          laterThan={end}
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
