import { squaredDistance } from "../kernels/distance.ts";
import { createMatrix, selectRows, spreadRows, type Matrix } from "../matrix.ts";
import { bestOpenRow, type Picker } from "./strategy.ts";

const ITERATIONS = 8;

function nearestCentre(samples: Matrix, row: number, centres: Matrix): number {
  let nearest = 0;
  let least = Infinity;
  for (let centre = 0; centre < centres.rows; centre++) {
    const distance = squaredDistance(samples, row, centres, centre);
    if (distance < least) [nearest, least] = [centre, distance];
  }
  return nearest;
}

/** Lloyd, 1982. A centre that attracts no sample moves to the origin, which is the pool's mean. */
function kMeans(samples: Matrix, count: number): Matrix {
  const { rows, columns, values } = samples;
  let centres = selectRows(samples, spreadRows(rows, count));
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const means = createMatrix(centres.rows, columns);
    const sizes = new Int32Array(centres.rows);
    for (let row = 0; row < rows; row++) {
      const centre = nearestCentre(samples, row, centres);
      const share = 1 / ++sizes[centre];
      for (let column = 0, at = centre * columns; column < columns; column++, at++) {
        means.values[at] += share * (values[row * columns + column] - means.values[at]);
      }
    }
    centres = means;
  }
  return centres;
}

/** The samples nearest to the centres of `clusters` clusters: a tour of the pool that needs no labels. */
export function pickTypical(samples: Matrix, clusters: number, asked: number): Picker {
  const centres = kMeans(samples, clusters);
  let turn = asked;
  return (open) => {
    const centre = turn++ % centres.rows;
    const closeness = new Float32Array(samples.rows).map(
      (_, row) => -squaredDistance(samples, row, centres, centre),
    );
    return { row: bestOpenRow(closeness, open), reason: { kind: "typical" } };
  };
}
