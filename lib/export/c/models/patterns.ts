import type { Patterns } from "#lib/learning/models/candle-patterns.ts";
import { cArray, cDefines } from "../syntax.ts";
import { talliesInC } from "./tallies.ts";

export function patternsInC({ tolerance, patterns, otherwise }: Patterns): string {
  return `${cDefines({ PATTERNS: patterns.length, TOLERANCE: tolerance })}
/* Each pattern is its number of prices, and then their ranks. */
${cArray("patterns", Int32Array.from(patterns.flatMap(({ ranks }) => [ranks.length, ...ranks])))}
static void rank_prices(const float *prices, int count, int *ranks) {
  int order[FEATURES] = {0};
  for (int i = 1; i < count; i++) {
    int at = i;
    for (; at > 0 && prices[order[at - 1]] > prices[i]; at--) order[at] = order[at - 1];
    order[at] = i;
  }
  ranks[order[0]] = 0;
  for (int i = 1; i < count; i++)
    ranks[order[i]] = ranks[order[i - 1]] + ((double)prices[order[i]] - prices[order[i - 1]] > TOLERANCE);
}

static int first_match(const float *features) {
  const int32_t *pattern = patterns;
  int ranks[FEATURES], count = 0;
  for (int index = 0; index < PATTERNS; index++, pattern += count + 1) {
    if (count != pattern[0]) rank_prices(features + FEATURES - pattern[0], pattern[0], ranks);
    count = pattern[0];
    int agreed = 0;
    while (agreed < count && ranks[agreed] == pattern[agreed + 1]) agreed++;
    if (agreed == count) return index;
  }
  return PATTERNS;
}

${talliesInC([...patterns, otherwise])}`;
}
