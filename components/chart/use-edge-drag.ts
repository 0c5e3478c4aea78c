import { useEffect, useEffectEvent } from "react";
import type { IndexRange } from "#lib/tasks/task.ts";
import type { CandleView } from "./candle-view.ts";

export type Edge = keyof IndexRange;

/** Lets the pointer drag either edge of a band. The chart has no drag event, and would pan meanwhile. */
export function useEdgeDrag(
  view: CandleView | undefined,
  range: IndexRange | undefined,
  onDrag: (edge: Edge, index: number) => void,
): void {
  const edgeAt = useEffectEvent((x: number): Edge | undefined => range && view?.bands.edgeNear(range, x));
  const drag = useEffectEvent(onDrag);
  useEffect(() => {
    if (!view) return undefined;
    // The container, because the chart resets its own element's cursor at every move.
    const element = view.chart.chartElement().parentElement!;
    const xOf = ({ clientX }: PointerEvent): number => clientX - element.getBoundingClientRect().left;
    let held: Edge | undefined;
    const hold = (edge: Edge | undefined): void => {
      held = edge;
      view.chart.applyOptions({ handleScroll: !edge });
    };
    const listening = new AbortController();
    const on = (
      type: `pointer${"down" | "move" | "up" | "cancel"}`,
      listener: (event: PointerEvent) => void,
    ): void => element.addEventListener(type, listener, { capture: true, signal: listening.signal });
    on("pointerdown", (event) => {
      hold(edgeAt(xOf(event)));
      if (held) element.setPointerCapture(event.pointerId);
    });
    on("pointermove", (event) => {
      element.style.cursor = held || edgeAt(xOf(event)) ? "ew-resize" : "";
      if (!held) return;
      // An edge lies half a candle outside the candle that it bounds.
      const inward = ((held === "first" ? 1 : -1) * view.chart.timeScale().options().barSpacing) / 2;
      const index = view.chart.timeScale().coordinateToLogical(xOf(event) + inward);
      if (index !== null) drag(held, Math.round(index));
    });
    on("pointerup", () => hold(undefined));
    on("pointercancel", () => hold(undefined));
    return () => listening.abort();
  }, [view]);
}
