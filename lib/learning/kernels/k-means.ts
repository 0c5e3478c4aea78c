import { createMatrix, selectRows, type Matrix } from "../matrix.ts";
import { randomIndex, type Random } from "../random.ts";
import { squaredDistance } from "./distance.ts";
import { distanceStage, forwardInBlocks } from "./forward.ts";

const ITERATIONS = 30;

export interface Clusters {
  centres: Matrix;
  /** The nearest centre to each sample. */
  assignments: Int32Array;
}

export function nearestCentres(samples: Matrix, centres: Matrix): Int32Array {
  const nearest = new Int32Array(samples.rows);
  forwardInBlocks(samples, [distanceStage(centres)], ({ rows, columns, at, stride }, memory, firstRow) => {
    for (let row = 0, start = at; row < rows; row++, start += stride) {
      let least = Infinity;
      for (let centre = 0; centre < columns; centre++) {
        if (memory[start + centre] >= least) continue;
        least = memory[start + centre];
        nearest[firstRow + row] = centre;
      }
    }
  });
  return nearest;
}

/** Lloyd, 1982. A centre that attracts no sample stays where it is. */
export function refineCentres(samples: Matrix, start: Matrix, iterations: number): Clusters {
  const { rows, columns, values } = samples;
  const centres = { ...start, values: start.values.slice() };
  let assignments = nearestCentres(samples, centres);
  for (let iteration = 0; iteration < iterations; iteration++) {
    const sizes = new Int32Array(centres.rows);
    for (let row = 0; row < rows; row++) {
      const share = 1 / ++sizes[assignments[row]];
      for (let column = 0, at = assignments[row] * columns; column < columns; column++, at++) {
        centres.values[at] += share * (values[row * columns + column] - centres.values[at]);
      }
    }
    const before = assignments;
    assignments = nearestCentres(samples, centres);
    if (assignments.every((centre, row) => centre === before[row])) break;
  }
  return { centres, assignments };
}

/** At most `count` clusters: fewer if there are fewer distinct samples. k-means++: Arthur and Vassilvitskii, 2007. */
export function kMeans(samples: Matrix, count: number, random: Random): Clusters {
  if (samples.rows === 0) return { centres: createMatrix(0, samples.columns), assignments: new Int32Array() };
  const chosen = [randomIndex(samples.rows, random)];
  const nearest = new Float64Array(samples.rows).fill(Infinity);
  while (chosen.length < count) {
    let total = 0;
    for (let row = 0; row < samples.rows; row++) {
      total += nearest[row] = Math.min(nearest[row], squaredDistance(samples, row, samples, chosen.at(-1)!));
    }
    let rest = random() * total;
    const next = nearest.findIndex((distance) => (rest -= distance) < 0);
    if (next < 0) break;
    chosen.push(next);
  }
  return refineCentres(samples, selectRows(samples, chosen), ITERATIONS);
}
