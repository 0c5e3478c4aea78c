import { useState, type ReactNode } from "react";
import { Button } from "#components/ui/button.tsx";
import { formatCount, formatDuration, formatTime } from "#components/ui/format.ts";
import { Figures } from "#components/ui/layout.tsx";
import { countOf } from "#lib/ingest/problems.ts";
import type { Report, SeriesReport } from "#lib/ingest/report.ts";
import { SECOND } from "#lib/market/time.ts";
import { Scroller } from "./scroller.tsx";
import styles from "./series.module.css";

const PROBLEMS_AT_ONCE = 200;

/** Messages name the command line's options, which here are controls. */
export function withoutFlags(message: string): string {
  return message.replaceAll(/ \(--[^)]*\)/g, "");
}

export function ReadingFigures({ report, zone }: { report: Report; zone: string | undefined }): ReactNode {
  const { series, count, problemCount } = report;
  if (series.length === 0) return null;
  const total = (of: (one: SeriesReport) => number): number => series.reduce((sum, one) => sum + of(one), 0);
  const [{ interval, intervalSeconds, first, last, gaps }] = series;
  const show = (iso: string): string => formatTime(Date.parse(iso), intervalSeconds * SECOND, zone);
  const [longest] = gaps.longest;
  const gapDetail =
    longest &&
    `longest ${formatDuration(Date.parse(longest.to) - Date.parse(longest.from))}, to ${show(longest.to)}`;
  return (
    <Figures
      items={[
        {
          name: "Candles",
          value: formatCount(count),
          detail: `${interval} each${series.length > 1 ? `, ${series.length} symbols` : ""}`,
        },
        { name: `From (${zone ?? "UTC"})`, value: show(first.time), detail: `to ${show(last.time)}` },
        { name: "Gaps", value: formatCount(total((one) => one.gaps.count)), detail: gapDetail },
        {
          name: "Rows left out",
          value: formatCount(problemCount),
          detail: countOf(
            total((one) => one.duplicates),
            "duplicate",
          ),
        },
      ]}
    />
  );
}

export function ReadingNotes({ report: { notes, series } }: { report: Report }): ReactNode {
  const symbols = series.map(({ symbol, count }) => `${symbol ?? "No symbol"} (${formatCount(count)})`);
  const lines = series.length > 1 ? [symbols.join(", "), ...notes] : notes;
  if (lines.length === 0) return null;
  return (
    <ul className={styles.notes}>
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

export function RowsLeftOut({ report: { problems, problemCount } }: { report: Report }): ReactNode {
  const [shown, setShown] = useState(PROBLEMS_AT_ONCE);
  const manyFiles = new Set(problems.map(({ file }) => file)).size > 1;
  if (problemCount === 0) return null;
  return (
    <Scroller label="Rows left out">
      <table>
        <thead>
          <tr>
            <th>Line</th>
            <th>
              Why it is left out
              {problemCount > problems.length && ` (the first ${formatCount(problems.length)})`}
            </th>
          </tr>
        </thead>
        <tbody>
          {problems.slice(0, shown).map(({ file, line, message }, index) => (
            <tr key={index}>
              <th scope="row">{`${manyFiles ? `${file}, ` : ""}${formatCount(line)}`}</th>
              <td>{message}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {shown < problems.length && (
        <Button tone="quiet" onClick={() => setShown(problems.length)}>
          Show all {formatCount(problems.length)}
        </Button>
      )}
    </Scroller>
  );
}
