import { candle } from "./candle.ts";
import type { FeatureSet } from "./feature-set.ts";
import { fits } from "./fits.ts";
import { indicators } from "./indicators.ts";
import { lastReturns } from "./last-returns.ts";
import { moves } from "./moves.ts";
import { orderings } from "./orderings.ts";
import { windowStatistics } from "./window-statistics.ts";

export const featureSets: readonly FeatureSet[] = [
  windowStatistics,
  moves,
  candle,
  lastReturns,
  indicators,
  orderings,
  fits,
];
