import { useLayoutEffect, useState, type ReactNode } from "react";
import { describeSeries, showsTimes } from "#components/edits/describe.ts";
import { LabelThumbnail } from "#components/edits/range-thumbnail.tsx";
import { useProject } from "#components/projects/project-context.tsx";
import { formatTime } from "#components/ui/format.ts";
import { seriesOf } from "#lib/tasks/edits.ts";
import { AnswerLink, SecondOpinion, TickBox, useLines, type ItemProps, type ListProps } from "./list.tsx";
import styles from "./review.module.css";

const CARD = { width: 270, height: 192 };

export function LabelGallery(props: ListProps): ReactNode {
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const [columns, setColumns] = useState(1);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setColumns(Math.max(1, Math.floor(contentRect.width / CARD.width))),
    );
    if (scroller) observer.observe(scroller);
    return () => observer.disconnect();
  }, [scroller]);
  const lines = useLines(props, scroller, { columns, height: CARD.height, header: 0 });
  const shown = lines.getVirtualItems();
  const first = columns * (shown[0]?.index ?? 0);
  const layout = {
    paddingTop: shown[0]?.start,
    height: lines.getTotalSize(),
    gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
    gridAutoRows: CARD.height,
  };
  return (
    <div ref={setScroller} className={styles.list}>
      <ul className={styles.gallery} style={layout} aria-label="Labels">
        {props.rows.slice(first, first + columns * shown.length).map(({ sample }, place) => (
          <LabelCard key={sample.id} {...props} index={first + place} paused={lines.isScrolling} />
        ))}
      </ul>
    </div>
  );
}

function LabelCard({ paused, ...props }: ItemProps & { paused: boolean }): ReactNode {
  const project = useProject();
  const { rows, ticks, index } = props;
  const label = rows[index];
  const series = seriesOf(project, label.sample.seriesId);
  const caption = [
    !project.settings.blind && describeSeries(series),
    showsTimes(project) && formatTime(label.end, series.interval),
    label.note,
  ];
  return (
    <li
      aria-current={index === ticks.active}
      onPointerDown={({ shiftKey }) => shiftKey || ticks.moveTo(index)}
    >
      <LabelThumbnail label={label} paused={paused} />
      <p>
        <TickBox {...props} />
        <AnswerLink {...props} />
        <SecondOpinion {...props} prefix="Model" />
      </p>
      <small title={label.note}>{caption.filter(Boolean).join(" · ")}</small>
    </li>
  );
}
