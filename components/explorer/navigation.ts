import type { RoamingView } from "#components/chart/roaming-view.ts";
import type { Shortcut } from "#components/ui/shortcuts.tsx";
import type { EpochMs } from "#lib/market/time.ts";
import type { LabelEntry, Span } from "#lib/schemas/labels.ts";
import type { Selection } from "./use-selection.ts";

export const ZOOM_STEP = 1.6;
const PAGE_SHARE = 0.25;
const CANDLES_AROUND_A_DATE = 150;

/** Puts the cursor on a time, in the middle of the chart. A chart zoomed far out zooms in. */
export function goTo(roaming: RoamingView, selection: Selection, wanted: EpochMs): void {
  const { firstTime, lastTime, interval } = roaming.series;
  const { start, end } = roaming.state.visible;
  const time = Math.max(firstTime, Math.min(lastTime, wanted));
  const half =
    end - start > (lastTime - firstTime) / 4 ? CANDLES_AROUND_A_DATE * interval : (end - start) / 2;
  roaming.show({ start: time - half, end: time + half });
  selection.moveCursor({ start: time, end: time });
}

export function navigationKeys(
  roaming: RoamingView,
  selection: Selection,
  labels: readonly LabelEntry[],
): Shortcut[] {
  const { cursor, label } = selection;
  const isInView = ({ start, end }: Span): boolean =>
    start >= roaming.state.visible.start && end <= roaming.state.visible.end;

  const step = (bars: number, extending: boolean): void => {
    const { axis, visible } = roaming.state;
    if (!axis) return;
    const inReach =
      cursor && cursor.end >= visible.start - axis.timeframe && cursor.start <= visible.end + axis.timeframe;
    const from = axis.indexAt(inReach ? cursor.start : (visible.start + visible.end) / 2);
    const to = axis.spanOf(from + bars);
    const moved = axis.indexAt(to.start) - from;
    if (Math.abs(bars) > 1) roaming.pan(moved);
    else roaming.reveal(from + moved);
    selection.moveCursor(to, extending ? axis.spanOf(from) : undefined);
  };
  const page = (): number => Math.round(PAGE_SHARE * roaming.barsInView);
  const moves: [string, string, () => number][] = [
    ["arrowleft", "back a bar", () => -1],
    ["arrowright", "on a bar", () => 1],
    ["pageup", "back a quarter of the chart", () => -page()],
    ["pagedown", "on a quarter of the chart", page],
  ];

  const visit = (way: 1 | -1): void => {
    const from = cursor?.start ?? (way > 0 ? roaming.state.visible.start : roaming.state.visible.end);
    const nearest =
      way > 0 ? labels.find(({ end }) => end >= from) : labels.findLast(({ start }) => start <= from);
    const found = label ? labels[labels.indexOf(label) + way] : nearest;
    if (!found) return;
    selection.choose(found);
    const isSpeck = found.end - found.start < 4 * (roaming.state.axis?.timeframe ?? 0);
    if (isSpeck || !isInView(found)) roaming.showAround(found, 3);
  };

  const { firstTime, lastTime } = roaming.series;
  return [
    ...moves.flatMap(([key, how, bars]) => [
      { keys: [key], does: `Move the cursor ${how}`, run: () => step(bars(), false), repeats: true },
      { keys: [`shift+${key}`], does: `Select ${how}`, run: () => step(bars(), true), repeats: true },
    ]),
    { keys: ["home"], does: "Go to the first candle", run: () => goTo(roaming, selection, firstTime) },
    { keys: ["end"], does: "Go to the last candle", run: () => goTo(roaming, selection, lastTime) },
    { keys: ["arrowup"], does: "Select the label before", run: () => visit(-1), repeats: true },
    { keys: ["arrowdown"], does: "Select the label after", run: () => visit(1), repeats: true },
    {
      keys: ["+", "="],
      does: "Zoom in",
      run: () => roaming.zoom(1 / ZOOM_STEP, cursor?.start),
      repeats: true,
    },
    { keys: ["-"], does: "Zoom out", run: () => roaming.zoom(ZOOM_STEP, cursor?.start), repeats: true },
    { keys: ["0"], does: "Show the whole series", run: () => roaming.show() },
  ];
}
