import { useEffect, useState, type ReactNode } from "react";
import type { BarAxis } from "#components/chart/bar-axis.ts";
import type { RoamingView } from "#components/chart/roaming-view.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { ClassName } from "#components/ui/class-name.tsx";
import { formatPercent, formatTime } from "#components/ui/format.ts";
import type { Opinion } from "#lib/engine/project/explore.ts";
import { formatInterval } from "#lib/market/interval.ts";
import type { Span } from "#lib/schemas/labels.ts";
import { classOf } from "#lib/tasks/classes.ts";
import styles from "./explorer.module.css";

const prices = ["open", "high", "low", "close"] as const;

interface Props {
  roaming: RoamingView;
  axis: BarAxis;
  cursor: Span | undefined;
  opinions: readonly Opinion[] | undefined;
  zone: string;
}

/** One bar in words: the one under the pointer or the cursor, whichever moved last, or else the last in view. */
export function Legend({ roaming, axis, cursor, opinions, zone }: Props): ReactNode {
  const project = useProject();
  const [hover, setHover] = useState<{ x: number; since: Span | undefined }>();
  useEffect(() => {
    // Not the library's crosshair, which also moves when a dialog closes over a resting pointer.
    const chart = roaming.view.chart.chartElement();
    const listening = new AbortController();
    const follow = ({ type, clientX }: PointerEvent): void =>
      setHover(
        type === "pointermove"
          ? { x: clientX - chart.getBoundingClientRect().left, since: cursor }
          : undefined,
      );
    chart.addEventListener("pointermove", follow, { signal: listening.signal });
    chart.addEventListener("pointerleave", follow, { signal: listening.signal });
    return () => listening.abort();
  }, [roaming, cursor]);
  const pointed = hover && hover.since === cursor && axis.spanOf(roaming.positionAt(hover.x));
  const index = axis.indexAt((pointed || cursor)?.start ?? roaming.state.visible.end);
  const [bar, { start, end }] = [axis.candles[index], axis.spanOf(index)];
  const opinion = opinions?.find(({ time }) => time >= start && time <= end);
  const guessed = opinion && classOf(project, opinion.classCode);
  const formatter = roaming.view.prices.priceFormatter();
  const timeframe = formatInterval(axis.timeframe);
  const readings = roaming.lines.readingsAt(index);
  return (
    <section className={styles.legend} aria-label="Legend">
      <p>
        <b>{timeframe} bars</b>
        <time>{formatTime(bar.time, axis.timeframe, zone)}</time>
        {prices.map((price) => (
          <span key={price}>
            <small>{price[0].toUpperCase()}</small> {formatter.format(bar[price])}
          </span>
        ))}
        {guessed && (
          <span>
            <small>Model</small> <ClassName of={guessed} />{" "}
            <small>{formatPercent(opinion.uncertainty)} uncertain</small>
          </span>
        )}
        {opinions?.length === 0 && <small>The model appears once two classes have labels.</small>}
      </p>
      {readings.length > 0 && (
        <p>
          {readings.map(({ title, colour, values }, place) => (
            <span key={place}>
              <ClassName of={{ name: title, colour }} /> {values}
            </span>
          ))}
          <small>on {timeframe} bars</small>
        </p>
      )}
    </section>
  );
}
