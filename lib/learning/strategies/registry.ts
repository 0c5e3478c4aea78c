import { UserError } from "#lib/errors.ts";
import type { Target } from "../models/model.ts";
import { findNamed } from "../named.ts";
import { badge } from "./badge.ts";
import { bald } from "./bald.ts";
import { committeeVariance } from "./committee-variance.ts";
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

export function strategiesFor(target: Target): readonly Strategy[] {
  return target === "classes" ? strategies : [committeeVariance, random, furthestFirst, furthestFirstCosine];
}

export function chooseStrategy(name: string, target: Target): Strategy {
  const suitable = strategiesFor(target);
  const names = suitable.map((strategy) => strategy.name);
  if (!names.includes(name) && strategies.some((strategy) => strategy.name === name)) {
    throw new UserError(
      "invalid",
      `The ${name} strategy needs classes, not scores. Choose from: ${names.join(", ")}.`,
    );
  }
  return findNamed(suitable, name, "strategy");
}
