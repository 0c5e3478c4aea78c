import { useImperativeHandle, useLayoutEffect, type ReactNode, type Ref } from "react";
import { useTheme } from "#components/shell/theme.ts";
import type { Candle } from "#lib/market/candles.ts";
import type { Span } from "#lib/schemas/labels.ts";
import { CandleView } from "./candle-view.ts";
import type { Axes } from "./chart-view.ts";
import styles from "./chart.module.css";
import { translucent } from "./palette.ts";
import { indicesOf } from "./spans.ts";
import { useChartView } from "./use-chart-view.ts";

interface Props extends Axes {
  label: string;
  candles: readonly Candle[];
  shaded?: Span & { caption?: string };
  /** Candles after this time are marked as later ones. */
  laterThan?: number;
  ref?: Ref<CandleView | undefined>;
}

/** All the given candles, fitted to the space that it is given. */
export function CandleChart({
  label,
  candles,
  shaded,
  laterThan = Infinity,
  interval,
  zone,
  undated,
  ref,
}: Props): ReactNode {
  const [mount, view] = useChartView(CandleView);
  const theme = useTheme();
  useImperativeHandle(ref, () => view, [view]);
  // Layout effects, so that the frame which follows a key press already holds the next chart.
  useLayoutEffect(() => {
    view?.setCandles(candles, { interval, zone, undated });
    view?.showAll();
  }, [view, candles, interval, zone, undated]);
  // By value: a new object with the same span must not cost another drawing.
  const { start, end, caption } = shaded ?? {};
  useLayoutEffect(() => {
    if (!view) return;
    const look = { fill: view.palette.shade, edge: translucent(view.palette.accent, 0.85) };
    const first = candles.findIndex(({ time }) => time > laterThan);
    const later = { first, last: candles.length - 1, fill: translucent(view.palette.muted, 0.08) };
    view.bands.set([
      ...(first < 0 ? [] : [later]),
      ...(start === undefined || end === undefined
        ? []
        : [{ ...indicesOf(candles, { start, end }), ...look, caption }]),
    ]);
  }, [view, candles, start, end, caption, laterThan, theme]);
  return (
    <figure className={styles.chart} aria-label={label}>
      <div ref={mount} />
    </figure>
  );
}
