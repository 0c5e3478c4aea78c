import { countBefore } from "#lib/market/time.ts";
import { squaredLengths, timesVector } from "../kernels/products.ts";
import { argmaxOfRow, rowOf, selectRows, type Matrix } from "../matrix.ts";
import type { Random } from "../random.ts";
import { withinMeans } from "./scoring.ts";
import { bestOpenRow, type Picker, type Strategy } from "./strategy.ts";

const PROPOSALS = 100;

/** Each sample's gradient `(p - onehot(argmax p)) ⊗ x`, kept as its two factors. */
interface Gradients {
  errors: Matrix;
  features: Matrix;
  squares: Float32Array;
}

function gradientsOf(errors: Matrix, features: Matrix): Gradients {
  const squares = squaredLengths(features);
  const squaredErrors = squaredLengths(errors);
  for (let row = 0; row < squares.length; row++) squares[row] *= squaredErrors[row];
  return { errors, features, squares };
}

/** Squared distances from each of `gradients` to one of `all`. */
function distancesTo({ errors, features, squares }: Gradients, all: Gradients, centre: number): Float32Array {
  const distances = timesVector(features, rowOf(all.features, centre));
  const errorProducts = timesVector(errors, rowOf(all.errors, centre));
  for (let row = 0; row < distances.length; row++) {
    distances[row] = Math.max(
      0,
      squares[row] + all.squares[centre] - 2 * errorProducts[row] * distances[row],
    );
  }
  return distances;
}

/** k-means++ seeding over the gradients, starting from the longest. Ash et al., 2020. Overwrites `chances`. */
export function pickByGradients(chances: Matrix, features: Matrix, random: Random): Picker {
  for (let row = 0; row < chances.rows; row++)
    chances.values[row * chances.columns + argmaxOfRow(chances, row)]--;
  const all = gradientsOf(chances, features);
  const centres: number[] = [];
  const totals = new Float64Array(features.rows);
  let bounds: Float32Array | undefined;

  function nearestCentre(gradients: Gradients): Float32Array {
    return centres
      .map((centre) => distancesTo(gradients, all, centre))
      .reduce((nearest, distances) => nearest.map((distance, row) => Math.min(distance, distances[row])));
  }

  /** Distances only shrink, so drawing by older ones and rejecting the excess is exact, and spares a pass. */
  function drawByRejection(older: Float32Array, open: Uint8Array): number | undefined {
    for (let proposal = 0; proposal < PROPOSALS; proposal++) {
      const row = countBefore(totals, random() * totals[totals.length - 1]);
      if (open[row] === 0) continue;
      const proposed = gradientsOf(selectRows(chances, [row]), selectRows(features, [row]));
      if (random() * older[row] < nearestCentre(proposed)[0]) return row;
    }
    return undefined;
  }

  function draw(open: Uint8Array): number {
    const drawn = bounds && drawByRejection(bounds, open);
    if (drawn !== undefined) return drawn;
    bounds = nearestCentre(all);
    for (let row = 0, total = 0; row < totals.length; row++) totals[row] = total += bounds[row] * open[row];
    return drawByRejection(bounds, open) ?? open.indexOf(1);
  }

  return (open) => {
    const row = centres.length === 0 ? bestOpenRow(all.squares, open) : draw(open);
    centres.push(row);
    return { row, reason: { kind: "informative" } };
  };
}

export const badge: Strategy = {
  name: "badge",
  summary: "Asks about a varied set of samples whose answers would move the model most.",
  attach: withinMeans((candidates, { classifier, random }) =>
    pickByGradients(classifier.predict(candidates), candidates, random),
  ),
};
