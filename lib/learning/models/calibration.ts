import type { Examples } from "../examples.ts";
import type { Matrix } from "../matrix.ts";
import type { Layer } from "./layer.ts";
import { rescaled } from "./standard-scores.ts";

const STEPS = 20;
const FIRST_SLOPE = 1.5;
/** Holds the slope and the offsets near where they start while labels are few. */
const PENALTY = 0.5;

/**
 * Rescales a layer so that the softmax of its outputs is calibrated: Platt's method (1999), with one slope
 * and an offset for each class. `scores` are its outputs for the examples.
 */
export function calibrated(layer: Layer, scores: Matrix, { classes, weights, classCount }: Examples): Layer {
  const size =
    Math.sqrt(scores.values.reduce((sum, score) => sum + score * score, 0) / scores.values.length) || 1;
  const offsets = new Float64Array(classCount);
  const chances = new Float64Array(classCount);
  let slope = FIRST_SLOPE;
  for (let step = 0; step < STEPS; step++) {
    const pulls = offsets.map((offset) => -PENALTY * offset);
    const bends = offsets.map(() => PENALTY);
    let slopePull = PENALTY * (FIRST_SLOPE - slope);
    let slopeBend = PENALTY;
    for (let row = 0; row < classes.length; row++) {
      const at = row * classCount;
      let total = 0;
      for (let c = 0; c < classCount; c++) {
        total += chances[c] = Math.exp(
          Math.max(-50, Math.min(50, (slope * scores.values[at + c]) / size + offsets[c])),
        );
      }
      let mean = 0;
      let meanSquare = 0;
      for (let c = 0; c < classCount; c++) {
        const chance = chances[c] / total;
        const score = scores.values[at + c] / size;
        pulls[c] += weights[row] * (Number(c === classes[row]) - chance);
        bends[c] += weights[row] * chance * (1 - chance);
        mean += chance * score;
        meanSquare += chance * score * score;
      }
      slopePull += weights[row] * (scores.values[at + classes[row]] / size - mean);
      slopeBend += weights[row] * (meanSquare - mean * mean);
    }
    // Half of Newton's step in each, since all move at once. The slope stays positive, so the ranking holds.
    slope = Math.max(slope / 2, Math.min(2 * slope, slope + slopePull / slopeBend / 2));
    for (let c = 0; c < classCount; c++) offsets[c] += Math.max(-1, Math.min(1, pulls[c] / bends[c] / 2));
  }
  return rescaled(layer, slope / size, offsets);
}
