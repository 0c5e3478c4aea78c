import { PriceScaleMode } from "lightweight-charts";
import { useEffect, useEffectEvent, useRef, type PointerEvent, type ReactNode } from "react";
import { useTheme } from "#components/shell/theme.ts";
import { call } from "#lib/api/client.ts";
import { bars } from "#lib/api/endpoints/explorer.ts";
import { toIso } from "#lib/market/time.ts";
import type { Span } from "#lib/schemas/labels.ts";
import type { Series } from "#lib/schemas/series.ts";
import { CandleView } from "./candle-view.ts";
import styles from "./chart.module.css";
import { RoamingView, type Look } from "./roaming-view.ts";
import { useChartView } from "./use-chart-view.ts";

const CLICK_SLOP = 4;

export type Edge = keyof Span;

/** What the pointer did, in the bars that it did it on. */
export interface Gestures {
  click(bar: Span): void;
  sweep(from: Span, to: Span): void;
  stretch(edge: Edge, bar: Span, released: boolean): void;
}

interface Props {
  projectId: string;
  series: Series;
  look: Look;
  logScale: boolean;
  /** Whether a plain drag pans. With Shift, it does the other thing. */
  pans: boolean;
  /** The span whose ends can be dragged. */
  stretchable: Span | undefined;
  gestures: Gestures;
  roaming: RoamingView | undefined;
  onReady: (roaming: RoamingView) => void;
}

interface Drag {
  does: "pan" | "sweep" | Edge;
  bar: Span;
  x: number;
  moved: boolean;
}

/** The library has no drag event, and its own pan jumps when bars are replaced, so every drag is handled here. */
export function RoamingChart(props: Props): ReactNode {
  const { projectId, series, look, logScale, pans, stretchable, gestures, roaming } = props;
  const [mount, view] = useChartView(CandleView);
  const theme = useTheme();
  const drag = useRef<Drag>(undefined);
  const ready = useEffectEvent(props.onReady);
  useEffect(() => {
    if (!view) return undefined;
    const created = new RoamingView(view, series, (timeframe, around, wanted) => {
      const indicators = wanted.map(({ name, period }) => `${name}:${period}`).join();
      const query = { seriesId: series.id, timeframe, around: toIso(around), indicators };
      return call(bars, { id: projectId, query });
    });
    ready(created);
    return () => created.close();
  }, [view, projectId, series]);
  useEffect(() => roaming?.setLook(look), [roaming, look]);
  useEffect(() => {
    view?.prices
      .priceScale()
      .applyOptions({ mode: logScale ? PriceScaleMode.Logarithmic : PriceScaleMode.Normal });
    view?.chart.applyOptions({ layout: { panes: { separatorColor: view.palette.line } } });
  }, [view, logScale, theme]);

  const locate = ({ clientX, currentTarget }: PointerEvent): { x: number; bar: Span } | undefined => {
    const x = clientX - currentTarget.getBoundingClientRect().left;
    return roaming?.state.axis && { x, bar: roaming.state.axis.spanOf(roaming.positionAt(x)) };
  };
  const edgeAt = (x: number): Edge | undefined => {
    const indices = stretchable && roaming?.state.axis?.indicesOf(stretchable);
    const edge = indices && view?.bands.edgeNear(indices, x);
    return edge && (edge === "first" ? "start" : "end");
  };
  const press = (event: PointerEvent<HTMLElement>): void => {
    const at = locate(event);
    if (!at || !view || event.button !== 0 || event.pointerType === "touch") return;
    const scale = view.chart.timeScale();
    const aboveAxis = event.clientY < event.currentTarget.getBoundingClientRect().bottom - scale.height();
    if (at.x > scale.width() || !aboveAxis) return;
    event.preventDefault();
    (document.activeElement as HTMLElement | null)?.blur();
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { ...at, does: edgeAt(at.x) ?? (pans === event.shiftKey ? "sweep" : "pan"), moved: false };
  };
  const move = (event: PointerEvent<HTMLElement>): void => {
    const [at, held] = [locate(event), drag.current];
    if (!at || !roaming) return;
    if (!held) return event.currentTarget.style.setProperty("cursor", edgeAt(at.x) ? "ew-resize" : null);
    held.moved ||= Math.abs(at.x - held.x) > CLICK_SLOP;
    if (!held.moved) return;
    if (held.does === "pan") roaming.pan(roaming.positionAt(held.x) - roaming.positionAt(at.x));
    else if (held.does === "sweep") gestures.sweep(held.bar, at.bar);
    else gestures.stretch(held.does, at.bar, false);
    held.x = at.x;
  };
  const release = (event: PointerEvent): void => {
    const [at, held] = [locate(event), drag.current];
    drag.current = undefined;
    if (!at || !held) return;
    if (!held.moved) gestures.click(at.bar);
    else if (held.does === "start" || held.does === "end") gestures.stretch(held.does, at.bar, true);
  };
  return (
    <figure className={styles.roaming} data-pans={pans} aria-label="The series">
      <div ref={mount} onPointerDown={press} onPointerMove={move} onPointerUp={release} />
    </figure>
  );
}
