import type { SimulationResult } from "#lib/learning/simulation/result.ts";
import { baselineName, metricNames, percent, runName } from "#lib/learning/simulation/wording.ts";

const plot = { left: 56, top: 44, width: 600, height: 380 };
const LEGEND_LEFT = plot.left + plot.width + 20;
const LEGEND_ROW = 20;
/** Okabe and Ito's palette, with dashes so that no line is told apart by colour alone. */
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"];
const DASHES = ["none", "8 3", "2 2", "8 3 2 3", "4 4"];

/** Holds only names from the registries, and none of the user's text. */
export function simulationSvg({ metric, runs, majority, everything }: SimulationResult): string {
  const budget = runs[0].curve.at(-1)?.labels ?? 1;
  const x = (labels: number): number => Math.round(10 * (plot.left + (plot.width * labels) / budget)) / 10;
  const y = (score = 0): number => Math.round(10 * (plot.top + plot.height * (1 - Math.max(0, score)))) / 10;
  const text = (atX: number, atY: number, anchor: string, words: string): string =>
    `<text x="${atX}" y="${atY}" text-anchor="${anchor}">${words}</text>`;
  const across = (score = 0): string[] => [`${x(0)},${y(score)}`, `${x(budget)},${y(score)}`];

  const grid = [0, 0.2, 0.4, 0.6, 0.8, 1].flatMap((share) => [
    `<polyline points="${across(share).join(" ")}" stroke="#e5e5e5"/>`,
    text(plot.left - 8, y(share) + 4, "end", percent(share, 0)),
    text(x(Math.round(share * budget)), y(0) + 18, "middle", String(Math.round(share * budget))),
  ]);
  const bands = runs.map(({ curve }, index) => {
    const [low, high] =
      metric === "averagePrecision"
        ? (["averagePrecisionLow", "averagePrecisionHigh"] as const)
        : (["low", "high"] as const);
    const outline = [
      ...curve.map((point) => `${x(point.labels)},${y(point[high])}`),
      ...curve.map((point) => `${x(point.labels)},${y(point[low])}`).reverse(),
    ];
    return `<polygon points="${outline.join(" ")}" fill="${COLOURS[index % COLOURS.length]}" opacity="0.14"/>`;
  });
  const lines = [
    ...runs.map((run, index) => ({
      name: runName(run),
      points: run.curve.map((point) => `${x(point.labels)},${y(point[metric])}`),
      stroke: `stroke="${COLOURS[index % COLOURS.length]}" stroke-width="2" stroke-dasharray="${DASHES[index % DASHES.length]}"`,
    })),
    ...everything.map((ceiling, index) => ({
      name: `trained on everything (${ceiling.model})`,
      points: across(ceiling[metric]),
      stroke: `stroke="#555" stroke-dasharray="${DASHES[index % DASHES.length]}"`,
    })),
    {
      name: baselineName(metric).toLowerCase(),
      points: across(majority[metric]),
      stroke: `stroke="#555" stroke-dasharray="1 4"`,
    },
  ].flatMap(({ name, points, stroke }, index) => {
    const row = plot.top + LEGEND_ROW * index;
    return [
      `<polyline points="${points.join(" ")}" fill="none" ${stroke}/>`,
      `<polyline points="${LEGEND_LEFT},${row} ${LEGEND_LEFT + 28},${row}" ${stroke}/>`,
      text(LEGEND_LEFT + 36, row + 4, "start", name),
    ];
  });

  const title = `${metricNames[metric]} against training labels`;
  const height = Math.max(y(0) + 48, plot.top + LEGEND_ROW * (runs.length + everything.length + 1));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${LEGEND_LEFT + 280} ${height}" font-family="sans-serif" font-size="12" role="img">`,
    `<title>${title}</title>`,
    `<rect width="100%" height="100%" fill="#fff"/>`,
    `<text x="${plot.left}" y="24" font-size="15" font-weight="bold">${title}</text>`,
    text(x(budget / 2), y(0) + 38, "middle", "Training labels"),
    ...grid,
    ...bands,
    ...lines,
    "</svg>\n",
  ].join("\n");
}
