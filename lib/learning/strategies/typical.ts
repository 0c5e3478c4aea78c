import { squaredDistance } from "../kernels/distance.ts";
import { refineCentres } from "../kernels/k-means.ts";
import { selectRows, spreadRows, type Matrix } from "../matrix.ts";
import { bestOpenRow, type Picker } from "./strategy.ts";

const ITERATIONS = 8;

/** The samples nearest to the centres of `clusters` clusters: a tour of the pool that needs no labels. */
export function pickTypical(samples: Matrix, clusters: number, asked: number): Picker {
  const { centres } = refineCentres(
    samples,
    selectRows(samples, spreadRows(samples.rows, clusters)),
    ITERATIONS,
  );
  let turn = asked;
  return (open) => {
    const centre = turn++ % centres.rows;
    const closeness = new Float32Array(samples.rows).map(
      (_, row) => -squaredDistance(samples, row, centres, centre),
    );
    return { row: bestOpenRow(closeness, open), reason: { kind: "typical" } };
  };
}
