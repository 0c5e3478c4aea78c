import { useState, type ComponentProps, type ReactNode } from "react";
import { Button } from "#components/ui/button.tsx";
import { formatCount, formatDuration, formatTime } from "#components/ui/format.ts";
import { Figures } from "#components/ui/layout.tsx";
import { countOf } from "#lib/ingest/problems.ts";
import type { CandleReport, Report, RowsReport, SeriesReport } from "#lib/ingest/report.ts";
import { SECOND } from "#lib/market/time.ts";
import { Scroller } from "./scroller.tsx";
import styles from "./series.module.css";

const PROBLEMS_AT_ONCE = 200;

export const kindTitles = { candles: "Candles", trades: "Trades", headlines: "Headlines" };

/** Messages name the command line's options, which here are controls. */
export function withoutFlags(message: string): string {
  return message.replaceAll(/ \(--[^)]*\)/g, "");
}

export function ReadingFigures({ report, zone }: { report: Report; zone: string | undefined }): ReactNode {
  if (report.series.length === 0) return null;
  const duplicates = report.series.reduce((sum, one) => sum + one.duplicates, 0);
  const leftOut = {
    name: "Rows left out",
    value: formatCount(report.problemCount),
    detail: countOf(duplicates, "duplicate"),
  };
  const figures = report.kind === "candles" ? candleFigures(report, zone) : rowFigures(report, zone);
  return <Figures items={[...figures, leftOut]} />;
}

type Items = ComponentProps<typeof Figures>["items"];

function rowFigures({ kind, count, series }: RowsReport, zone: string | undefined): Items {
  const [{ from, to }] = series;
  const show = (iso: string): string => formatTime(Date.parse(iso), SECOND, zone);
  return [
    {
      name: kindTitles[kind],
      value: formatCount(count),
      detail: series.length > 1 ? `${series.length} symbols` : undefined,
    },
    from && to
      ? { name: `From (${zone ?? "UTC"})`, value: show(from), detail: `to ${show(to)}` }
      : { name: "Times", value: "None" },
  ];
}

function candleFigures({ series, count }: CandleReport, zone: string | undefined): Items {
  const total = (of: (one: SeriesReport) => number): number => series.reduce((sum, one) => sum + of(one), 0);
  const [{ interval, intervalSeconds, first, last, gaps }] = series;
  const show = (iso: string): string => formatTime(Date.parse(iso), intervalSeconds * SECOND, zone);
  const [longest] = gaps.longest;
  const gapDetail =
    longest &&
    `longest ${formatDuration(Date.parse(longest.to) - Date.parse(longest.from))}, to ${show(longest.to)}`;
  return [
    {
      name: "Candles",
      value: formatCount(count),
      detail: `${interval} each${series.length > 1 ? `, ${series.length} symbols` : ""}`,
    },
    { name: `From (${zone ?? "UTC"})`, value: show(first.time), detail: `to ${show(last.time)}` },
    { name: "Gaps", value: formatCount(total((one) => one.gaps.count)), detail: gapDetail },
  ];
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
