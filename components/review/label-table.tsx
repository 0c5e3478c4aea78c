import { useState, type ReactNode } from "react";
import { OnlyFor } from "#components/accounts/only-for.tsx";
import { useSeesTeam } from "#components/accounts/me.ts";
import { describeSeries, describeSpan, showsTimes } from "#components/edits/describe.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { formatTime } from "#components/ui/format.ts";
import { useSampleView } from "#components/views/registry.ts";
import { MINUTE } from "#lib/market/time.ts";
import type { Project } from "#lib/schemas/project.ts";
import { seriesOf } from "#lib/tasks/edits.ts";
import { describeSource } from "./filters.ts";
import { AnswerLink, SecondOpinion, TickBox, useLines, type ItemProps, type ListProps } from "./list.tsx";
import styles from "./review.module.css";

const ROW_HEIGHT = 32;

function namesSeries({ series, settings }: Project): boolean {
  return series.length > 1 && !settings.blind;
}

export function LabelTable(props: ListProps): ReactNode {
  const project = useProject();
  const { Excerpt } = useSampleView();
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const lines = useLines(props, scroller, { columns: 1, height: ROW_HEIGHT, header: ROW_HEIGHT });
  const shown = lines.getVirtualItems();
  const padding = { paddingTop: shown[0]?.start, height: lines.getTotalSize() + ROW_HEIGHT };
  return (
    <div ref={setScroller} className={styles.list}>
      <div style={padding}>
        <table className={styles.table} aria-label="Labels" aria-rowcount={props.rows.length + 1}>
          <thead>
            <tr style={{ height: ROW_HEIGHT }}>
              <th style={{ width: 36 }}>
                <span className="visually-hidden">Ticked</span>
              </th>
              <th style={{ width: "13%" }}>Class</th>
              {Excerpt && <th style={{ width: "32%" }}>Sample</th>}
              {namesSeries(project) && <th style={{ width: "12%" }}>Series</th>}
              {showsTimes(project) && <th style={{ width: Excerpt ? 175 : 315 }}>Span (UTC)</th>}
              <OnlyFor circle="readers">
                <th style={{ width: "13%" }}>Model</th>
              </OnlyFor>
              <th style={{ width: Excerpt ? "8%" : "13%" }}>Source</th>
              <th>Note</th>
              <th style={{ width: 140 }}>Changed (UTC)</th>
            </tr>
          </thead>
          <tbody>
            {shown.map(({ index }) => (
              <LabelRow key={index} {...props} index={index} paused={lines.isScrolling} />
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

function LabelRow({ paused, ...props }: ItemProps & { paused: boolean }): ReactNode {
  const project = useProject();
  const { Excerpt } = useSampleView();
  const seesTeam = useSeesTeam();
  const { rows, ticks, index } = props;
  const label = rows[index];
  const series = seriesOf(project, label.sample.seriesId);
  return (
    <tr
      style={{ height: ROW_HEIGHT }}
      aria-rowindex={index + 2}
      aria-current={index === ticks.active}
      onPointerDown={({ shiftKey }) => shiftKey || ticks.moveTo(index)}
    >
      <td>
        <TickBox {...props} />
      </td>
      <td>
        <AnswerLink {...props} />
      </td>
      {Excerpt && (
        <td>
          <Excerpt sampleId={label.sample.id} paused={paused} />
        </td>
      )}
      {namesSeries(project) && <td>{describeSeries(series)}</td>}
      {showsTimes(project) && <td>{describeSpan(label, series)}</td>}
      <OnlyFor circle="readers">
        <td>
          <SecondOpinion {...props} />
        </td>
      </OnlyFor>
      <td>
        {describeSource(label.source)} {seesTeam && <small>by {label.analyst} </small>}
        {label.hindsight && <small>hindsight</small>}
      </td>
      <td title={label.note}>{label.note}</td>
      <td>
        <small>{formatTime(label.labelledAt, MINUTE)}</small>
      </td>
    </tr>
  );
}
