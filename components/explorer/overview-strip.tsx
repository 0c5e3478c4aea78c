import { useMemo, useRef, type PointerEvent, type ReactNode } from "react";
import { USUAL_BARS, type RoamingView } from "#components/chart/roaming-view.ts";
import { useObservable } from "#components/data/observable.ts";
import { useApi } from "#components/data/use-api.ts";
import { describeSpan } from "#components/edits/describe.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { bars } from "#lib/api/endpoints/explorer.ts";
import type { Candle } from "#lib/market/candles.ts";
import { toIso, type EpochMs } from "#lib/market/time.ts";
import { timeframeFor } from "#lib/market/timeframes.ts";
import styles from "./explorer.module.css";

/** The whole series, with a frame around the part in view. Pressing or dragging moves the frame. */
export function OverviewStrip({ roaming, zone }: { roaming: RoamingView; zone: string }): ReactNode {
  const { id, cut } = useProject();
  const { series } = roaming;
  const { visible } = useObservable(roaming);
  const length = series.lastTime - series.firstTime;
  const timeframe = timeframeFor(series.interval, length, USUAL_BARS);
  const { data } = useApi(bars, {
    id,
    query: { seriesId: series.id, timeframe, around: toIso(series.firstTime) },
  });
  const outline = useMemo(
    () => data && outlineOf(data.candles, series.firstTime, length),
    [data, series, length],
  );
  const percent = (time: EpochMs): string => `${(100 * (time - series.firstTime)) / length}%`;
  // Fixed at the press, so that gaps in the series cannot change the zoom during a drag.
  const half = useRef(0);
  const centre = ({ clientX, currentTarget }: PointerEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const offset = Math.max(
      half.current,
      Math.min(length - half.current, (length * (clientX - left)) / width),
    );
    roaming.show({
      start: series.firstTime + offset - half.current,
      end: series.firstTime + offset + half.current,
    });
  };
  const press = (event: PointerEvent): void => {
    const shown = visible.end - visible.start;
    half.current = (shown > 0.9 * length ? length / 10 : shown) / 2;
    event.currentTarget.setPointerCapture(event.pointerId);
    centre(event);
  };
  return (
    <figure className={styles.overview} aria-label="Overview">
      <div
        onPointerDown={press}
        onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && centre(event)}
      >
        <svg viewBox="0 0 1000 100" preserveAspectRatio="none" aria-hidden>
          <path d={outline} />
        </svg>
        {cut < series.lastTime && (
          <small style={{ left: percent(Math.max(cut, series.firstTime)) }}>Hold-out</small>
        )}
        <i
          style={{
            left: percent(visible.start),
            width: `${(100 * (visible.end - visible.start)) / length}%`,
          }}
        />
      </div>
      <figcaption className="visually-hidden">In view: {describeSpan(visible, series, zone)}</figcaption>
    </figure>
  );
}

/** Along the highs and back along the lows, so that no spike is lost. */
function outlineOf(candles: readonly Candle[], start: EpochMs, length: number): string {
  const top = Math.max(...candles.map(({ high }) => high));
  const depth = top - Math.min(...candles.map(({ low }) => low)) || 1;
  const point = (time: EpochMs, price: number): string =>
    `${((1000 * (time - start)) / length).toFixed(1)} ${(8 + (84 * (top - price)) / depth).toFixed(1)}`;
  const highs = candles.map(({ time, high }) => point(time, high));
  const lows = candles.map(({ time, low }) => point(time, low));
  return `M${[...highs, ...lows.toReversed()].join("L")}Z`;
}
