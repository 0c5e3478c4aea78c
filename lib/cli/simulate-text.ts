import type { Plan } from "#lib/learning/simulation/experiment.ts";
import type { CurvePoint, SimulationResult } from "#lib/learning/simulation/result.ts";
import {
  baselineName,
  describeRun,
  metricNames,
  percent,
  runName,
} from "#lib/learning/simulation/wording.ts";

const MILESTONES = [20, 50, 100, 150, 300, 1000, 3000];

export function simulationText(result: SimulationResult, plan: Plan): string {
  const { metric, runs, majority, everything } = result;
  const { curve } = runs[0];
  const steps = MILESTONES.map((labels) => curve.findIndex((point) => point.labels >= labels));
  const columns = [...new Set([...steps.filter((step) => step >= 0), curve.length - 1])];
  const table = (title: string, cell: (point: CurvePoint) => string): string =>
    aligned([
      [title, ...columns.map((step) => `${curve[step].labels} labels`)],
      ...runs.map((run) => [runName(run), ...columns.map((step) => cell(run.curve[step]))]),
    ]);
  const score = (point: CurvePoint): string => {
    const value = point[metric] ?? 0;
    const high = (metric === "averagePrecision" ? point.averagePrecisionHigh : point.high) ?? value;
    return plan.seeds > 1 ? `${percent(value)} ±${(100 * (high - value)).toFixed(1)}` : percent(value);
  };
  const repeats = plan.seeds > 1 ? `Means over ${plan.seeds} seeds, with 95% intervals.` : "One seed.";

  return [
    `${result.trainingSamples} training and ${result.testSamples} test samples. ${repeats}`,
    table(metricNames[metric], score),
    metric === "averagePrecision" ? table("Events found", ({ found = 0 }) => found.toFixed(1)) : "",
    majority.error === undefined
      ? ""
      : table(`Error (${majority.error.toPrecision(3)} for the mean)`, ({ error = 0 }) =>
          error.toPrecision(3),
        ),
    aligned([
      [baselineName(metric), percent(majority[metric] ?? 0)],
      ...everything.map((ceiling) => [
        `Trained on everything (${ceiling.model})`,
        percent(ceiling[metric] ?? 0),
      ]),
    ]),
    runs
      .filter((run) => run.level !== null)
      .map((run) => `${runName(run)}: ${describeRun(run)}`)
      .join("\n"),
    runs.some((run) => run.saving?.shown)
      ? `Worth is at ${plan.hourlyRate} an hour and ${plan.secondsPerAnswer} seconds an answer.`
      : "",
    ...result.notes,
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** Columns of text, the first flush left and the rest flush right. */
export function aligned(rows: string[][]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows
    .map((row) =>
      row.map((cell, i) => (i === 0 ? cell.padEnd(widths[i]) : cell.padStart(widths[i]))).join("   "),
    )
    .join("\n");
}
