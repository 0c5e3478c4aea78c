import { squaredDistance } from "#lib/learning/kernels/distance.ts";
import { spreadRows } from "#lib/learning/matrix.ts";
import type { Dataset } from "./dataset.ts";
import type { DriftBlock } from "./drift.ts";
import { WindowSpace } from "./window-space.ts";
import { packWindows, type Windows } from "./windows.ts";

const MOST_LABELS = 500;
const NEAR_SHARE = 0.9;

/** For each block, the share of windows further from every label than nine in ten of the reference blocks' are. */
export function uncoveredShares(
  dataset: Dataset,
  pool: Windows,
  market: number,
  blocks: readonly DriftBlock[],
): number[] | undefined {
  const all = dataset.labelledWindows(dataset.trainingLabels());
  if (all.length === 0) return undefined;
  const space = new WindowSpace(dataset.markets, dataset.learnerSettings(), pool);
  const labels = space.encode(
    packWindows(Array.from(spreadRows(all.length, MOST_LABELS), (row) => all[row])),
  );
  const distances = blocks.map(({ lasts }) => {
    const features = space.encode({ market: new Uint16Array(lasts.length).fill(market), last: lasts });
    return Array.from(lasts, (_, row) => {
      let nearest = Infinity;
      for (let label = 0; label < labels.rows; label++)
        nearest = Math.min(nearest, squaredDistance(features, row, labels, label));
      return nearest;
    });
  });
  const usual = distances
    .filter((_, index) => blocks[index].isReference)
    .flat()
    .toSorted((a, b) => a - b);
  const far = usual[Math.floor(NEAR_SHARE * usual.length)];
  return distances.map((block) => block.filter((distance) => distance > far).length / block.length);
}
