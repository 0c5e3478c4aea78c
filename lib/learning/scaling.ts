import type { Fitting } from "#lib/schemas/fitting.ts";
import { columnsOf, type Matrix } from "./matrix.ts";

/** A scaled feature is `(raw - centre) * factor`, clipped to ±`limit`. */
export interface Scaling {
  centres: number[];
  factors: number[];
  limit: number;
}

/** A feature whose spread is below this share of its size varies by rounding alone. */
const ROUNDING = 1e-6;
/** The distance between a normal distribution's quartiles, in standard deviations. */
const QUARTILES_APART = 1.349;

function mean(values: Float64Array): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total / values.length;
}

function deviation(values: Float64Array, centre: number): number {
  let squares = 0;
  for (let i = 0; i < values.length; i++) squares += (values[i] - centre) ** 2;
  return Math.sqrt(squares / values.length);
}

type Measure = (values: Float64Array) => { centre: number; spread: number };

const measures: Record<Fitting["scaling"], Measure> = {
  standard: (values) => ({ centre: mean(values), spread: deviation(values, mean(values)) }),
  robust(values) {
    const sorted = values.toSorted();
    const [low, centre, high] = [0.25, 0.5, 0.75].map((share) => sorted[Math.floor(share * sorted.length)]);
    // A feature that is mostly one value has no distance between its quartiles.
    return { centre, spread: (high - low) / QUARTILES_APART || deviation(values, centre) };
  },
  range(values) {
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { centre: (low + high) / 2, spread: (high - low) / 2 };
  },
};

/** Features that change sign in the mirror are measured with their mirror images, so that they still do once scaled. */
export function fitScaling(
  reference: Matrix,
  limit: number,
  mirrorSigns?: readonly number[],
  method: Fitting["scaling"] = "standard",
): Scaling {
  const measured = columnsOf(reference).map((values, column) => {
    if (mirrorSigns?.[column] !== -1) return measures[method](values);
    const both = new Float64Array(2 * values.length).map((_, i) =>
      i % 2 ? -values[i >> 1] : values[i >> 1],
    );
    return { ...measures[method](both), centre: 0 };
  });
  return {
    centres: measured.map(({ centre }) => centre || 0),
    factors: measured.map(({ centre, spread }) => (spread > ROUNDING * Math.abs(centre) ? 1 / spread : 0)),
    limit,
  };
}

export function noScaling(columns: number): Scaling {
  // JSON has no infinity.
  return { centres: Array(columns).fill(0), factors: Array(columns).fill(1), limit: Number.MAX_SAFE_INTEGER };
}

/** Scales features in place, and returns them. */
export function scale({ centres, factors, limit }: Scaling, features: Matrix): Matrix {
  const { values, columns } = features;
  for (let offset = 0; offset < values.length; offset += columns) {
    for (let column = 0; column < columns; column++) {
      const score = (values[offset + column] - centres[column]) * factors[column];
      values[offset + column] = score > limit ? limit : score < -limit ? -limit : score;
    }
  }
  return features;
}

export function unscale({ centres, factors }: Scaling, column: number, scaled: number): number {
  return centres[column] + scaled / factors[column];
}
