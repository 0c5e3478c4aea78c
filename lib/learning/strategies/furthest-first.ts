import { squaredDistance } from "../kernels/distance.ts";
import { squaredLengths } from "../kernels/products.ts";
import { selectRows, type Matrix } from "../matrix.ts";
import { pickAtRandom } from "./random.ts";
import type { Strategy } from "./strategy.ts";

/**
 * Takes the sample furthest from its nearest labelled or chosen one. Gonzalez, 1985.
 * A running minimum only falls, so a row is compared with more labels only while it could still win.
 */
function attachFurthestFirst(project: (features: Matrix) => Matrix): Strategy["attach"] {
  return (features) => {
    const pool = project(features);
    const nearest = new Float32Array(pool.rows).fill(Infinity);
    /** How many of `known` each row's minimum has taken in. */
    const compared = new Int32Array(pool.rows);
    let known: number[] = [];

    return ({ examples, labelled, random }) => {
      const exampleAt = new Map(labelled.map((position, row) => [position, row]));
      if (!known.every((position) => exampleAt.has(position))) {
        known = [];
        nearest.fill(Infinity);
        compared.fill(0);
      }
      known = [...new Set([...known, ...labelled])];
      const inOrderKnown = known.map((position) => exampleAt.get(position)!);
      const centres = project(selectRows(examples.features, inOrderKnown));
      const chosen: number[] = [];

      function furthest(open: Uint8Array): number {
        let best = -1;
        let bestDistance = -1;
        for (let row = 0; row < pool.rows; row++) {
          if (nearest[row] <= bestDistance || open[row] === 0) continue;
          while (compared[row] < centres.rows && nearest[row] > bestDistance) {
            nearest[row] = Math.min(nearest[row], squaredDistance(pool, row, centres, compared[row]++));
          }
          let distance = nearest[row];
          for (let i = 0; i < chosen.length && distance > bestDistance; i++) {
            distance = Math.min(distance, squaredDistance(pool, row, pool, chosen[i]));
          }
          if (distance > bestDistance) [best, bestDistance] = [row, distance];
        }
        return best;
      }

      return (open) => {
        const row = centres.rows + chosen.length === 0 ? pickAtRandom(random)(open).row : furthest(open);
        chosen.push(row);
        return { row, reason: { kind: "unfamiliar" } };
      };
    };
  };
}

/** Between rows of unit length, the squared distance is twice the cosine distance. */
function toUnitLength(matrix: Matrix): Matrix {
  const lengths = squaredLengths(matrix).map((square) => Math.sqrt(square) || 1);
  return {
    ...matrix,
    values: matrix.values.map((value, i) => value / lengths[Math.floor(i / matrix.columns)]),
  };
}

export const furthestFirst: Strategy = {
  name: "furthest-first",
  summary: "Asks about whatever lies furthest from all that is labelled.",
  attach: attachFurthestFirst((features) => features),
};

export const furthestFirstCosine: Strategy = {
  name: "furthest-first-cosine",
  summary: "Furthest-first by the angle between samples, whatever their size.",
  attach: attachFurthestFirst(toUnitLength),
};
