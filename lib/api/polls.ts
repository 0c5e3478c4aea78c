/** How often a labelling page asks for each figure on its rail, in milliseconds. */
const PAUSES = { progress: 700, curve: 3000, outlook: 15_000 };

/** Up to so many analysts each ask at the full pace. More share it, so that the load stays the same. */
const FULL_PACE_ANALYSTS = 8;

export type Poll = keyof typeof PAUSES;

export function pauseOf(poll: Poll, analystsAtWork = 1): number {
  return PAUSES[poll] * Math.max(1, analystsAtWork / FULL_PACE_ANALYSTS);
}

/** A page may be given the answer that a colleague just had, but never its own last one. */
export function pollQuery(poll: Poll): { maxAgeMs: number } {
  return { maxAgeMs: 0.9 * PAUSES[poll] };
}
