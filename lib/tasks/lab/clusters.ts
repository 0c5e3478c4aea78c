import { UserError } from "#lib/errors.ts";
import { squaredDistance } from "#lib/learning/kernels/distance.ts";
import { kMeans } from "#lib/learning/kernels/k-means.ts";
import { rowOf } from "#lib/learning/matrix.ts";
import { seededRandom } from "#lib/learning/random.ts";
import type { Candle } from "#lib/market/candles.ts";
import type { ClusterQuery } from "#lib/schemas/lab.ts";
import type { Dataset } from "../dataset.ts";
import { spreadWindows } from "../frame.ts";
import { WindowSpace } from "../window-space.ts";
import { windowAt } from "../windows.ts";
import { candlesOf } from "./window-candles.ts";

const MOST_WINDOWS = 8000;
const CHARTS = 4;
const TRAITS = 3;

export interface Cluster {
  share: number;
  /** The windows nearest its centre, no two of which overlap. */
  charts: Candle[][];
  /** The features that most set it apart, and whether it is high in them. */
  traits: { name: string; high: boolean }[];
}

/** One series' windows from before the hold-out, grouped by k-means with no use of labels. The largest group is first. */
export function clustersOf(dataset: Dataset, { seriesId, count }: ClusterQuery): Cluster[] {
  const { markets, project, frame } = dataset;
  const market = dataset.marketNamed(seriesId);
  const windows = spreadWindows(
    frame.train.map((range, index) => (index === market ? range : { first: 0, last: -1 })),
    MOST_WINDOWS,
  );
  if (windows.last.length === 0) {
    throw new UserError(
      "invalid",
      "This series has no whole window before the hold-out. Choose another series.",
    );
  }
  const settings = {
    task: "regime",
    window: project.window,
    features: "default",
    classCount: 0,
    mirror: undefined,
  } as const;
  const space = new WindowSpace(markets, settings, windows);
  const samples = space.encode(windows);
  // Left equal, the many features of the last few candles would outvote those of the whole window.
  samples.values.forEach(
    (value, i) => (samples.values[i] = value * (space.hints.emphasis?.[i % samples.columns] ?? 1)),
  );
  const { centres, assignments } = kMeans(samples, count, seededRandom(project.seed));

  const clusters = Array.from(
    Map.groupBy(assignments.keys(), (row) => assignments[row]),
    ([centre, rows]) => {
      const distances = new Map(rows.map((row) => [row, squaredDistance(samples, row, centres, centre)]));
      const typical: number[] = [];
      for (const row of rows.sort((a, b) => distances.get(a)! - distances.get(b)!)) {
        const isApart = typical.every(
          (other) => Math.abs(windows.last[other] - windows.last[row]) >= project.window,
        );
        if (isApart && typical.push(row) === CHARTS) break;
      }
      const scores = rowOf(centres, centre);
      return {
        share: rows.length / samples.rows,
        charts: typical.map((row) => candlesOf(dataset, windowAt(windows, row))),
        traits: [...scores.keys()]
          .sort((a, b) => Math.abs(scores[b]) - Math.abs(scores[a]))
          .slice(0, TRAITS)
          .map((feature) => ({ name: space.featureNames[feature], high: scores[feature] > 0 })),
      };
    },
  );
  return clusters.sort((a, b) => b.share - a.share);
}
