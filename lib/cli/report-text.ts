import { describeProblem, countOf } from "#lib/ingest/problems.ts";
import type { Report, RowsReport, SeriesReport } from "#lib/ingest/report.ts";
import { countOfKind } from "#lib/schemas/series.ts";

function describeCandle({ time, ...values }: SeriesReport["first"]): string {
  return [time, ...Object.entries(values).map(([field, value]) => `${field} ${value}`)].join("  ");
}

function describeSeries({ symbol, count, interval, first, last, duplicates, gaps }: SeriesReport): string[] {
  const [longest] = gaps.longest;
  return [
    `${symbol ? `${symbol}: ` : ""}${countOf(count, "candle")} of ${interval}`,
    `  first       ${describeCandle(first)}`,
    `  last        ${describeCandle(last)}`,
    `  gaps        ${gaps.count}${longest ? `, the longest from ${longest.from} to ${longest.to}` : ""}`,
    `  duplicates  ${duplicates}`,
  ];
}

function describeRows({ kind, series }: RowsReport): string[] {
  return series.flatMap(({ symbol, count, from, to, duplicates }) => [
    `${symbol ? `${symbol}: ` : ""}${countOfKind(count, kind)}`,
    ...(from ? [`  first       ${from}`, `  last        ${to}`] : []),
    `  duplicates  ${duplicates}`,
  ]);
}

export function reportText(report: Report): string {
  const { table, notes, problems, problemCount } = report;
  const columns = Object.entries(table?.columns ?? {})
    .filter(([, column]) => column !== undefined)
    .map(([role, column]) => `${role}=${table?.header[column] || column + 1}`);
  const unlisted = problemCount - problems.length;
  return [
    ...(report.kind === "candles" ? report.series.flatMap(describeSeries) : describeRows(report)),
    `Columns: ${columns.join(", ")}.${report.kind === "candles" ? ` Times mark the ${report.stamps}.` : ""}`,
    ...notes,
    ...(problemCount > 0 ? [`${countOf(problemCount, "row")} left out:`] : []),
    ...problems.map((problem) => `  ${describeProblem(problem)}`),
    ...(unlisted > 0 ? [`  and ${countOf(unlisted, "other")}`] : []),
  ]
    .map((line) => line.replaceAll(/\p{Cc}/gu, " "))
    .join("\n");
}
