import { badge } from "./badge.ts";
import { bald } from "./bald.ts";
import { consensusEntropy } from "./consensus-entropy.ts";
import { entropy } from "./entropy.ts";
import { expectedModelChange } from "./expected-model-change.ts";
import { furthestFirst, furthestFirstCosine } from "./furthest-first.ts";
import { guided } from "./guided.ts";
import { leastConfidence } from "./least-confidence.ts";
import { margin } from "./margin.ts";
import { random } from "./random.ts";
import type { Strategy } from "./strategy.ts";
import { voteEntropy } from "./vote-entropy.ts";

export const strategies: readonly Strategy[] = [
  guided,
  random,
  leastConfidence,
  margin,
  entropy,
  furthestFirst,
  furthestFirstCosine,
  voteEntropy,
  consensusEntropy,
  bald,
  badge,
  expectedModelChange,
];
