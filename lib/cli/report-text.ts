import { describeProblem, countOf } from "#lib/ingest/problems.ts";
import type { Report, SeriesReport } from "#lib/ingest/report.ts";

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

export function reportText({ series, table, stamps, notes, problems, problemCount }: Report): string {
  const columns = Object.entries(table?.columns ?? {})
    .filter(([, column]) => column !== undefined)
    .map(([role, column]) => `${role}=${table?.header[column] || column + 1}`);
  const unlisted = problemCount - problems.length;
  return [
    ...series.flatMap(describeSeries),
    `Columns: ${columns.join(", ")}. Times mark the ${stamps}.`,
    ...notes,
    ...(problemCount > 0 ? [`${countOf(problemCount, "row")} left out:`] : []),
    ...problems.map((problem) => `  ${describeProblem(problem)}`),
    ...(unlisted > 0 ? [`  and ${countOf(unlisted, "other")}`] : []),
  ]
    .map((line) => line.replaceAll(/\p{Cc}/gu, " "))
    .join("\n");
}
