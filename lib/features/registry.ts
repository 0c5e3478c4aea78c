import { candle } from "./candle.ts";
import type { FeatureSet } from "./feature-set.ts";
import { moves } from "./moves.ts";
import { windowStatistics } from "./window-statistics.ts";

export const featureSets: readonly FeatureSet[] = [windowStatistics, moves, candle];
