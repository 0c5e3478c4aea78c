import { countBefore, countUpTo } from "#lib/market/time.ts";
import type { Choice, Picker } from "./strategies/strategy.ts";

/** Places are whole numbers along one line of time. */
export interface BatchRequest {
  /** Ascending, one for each row of the pool. */
  positions: Float64Array;
  /** Samples this far apart do not overlap. */
  span: number;
  labelled: readonly number[];
  /** Handed out, skipped or unsure. Picks keep from them as from each other. */
  taken: readonly number[];
  /** Labelled events. Whatever overlaps one would ask about it again, so that is the last resort. */
  events: readonly number[];
  /** How far picks keep from other labels while there is room. */
  clearance: number;
  size: number;
}

/** How much longer picks keep apart from each other than from labels, as the pool fills. */
const PICK_PRIORITY = 4;

/** Up to `size` distinct picks. Neighbours are near copies, so picks overlap nothing while the pool has room. */
export function selectBatch(
  pick: Picker,
  { positions, span, labelled, taken, events, clearance, size }: BatchRequest,
): Choice[] {
  const open = new Uint8Array(positions.length);
  const closeAround = (position: number, distance: number): void => {
    const reach = Math.ceil(distance) - 1;
    open.fill(0, countBefore(positions, position - reach), countUpTo(positions, position + reach));
  };

  const batch: Choice[] = [];
  for (let fromLabels = span, isLast = false; batch.length < size && !isLast; fromLabels /= 2) {
    const fromPicks = Math.min(span, PICK_PRIORITY * fromLabels);
    isLast = fromPicks <= 0.5;
    open.fill(1);
    for (const position of labelled) closeAround(position, Math.min(fromLabels, clearance));
    for (const position of isLast ? [] : events) closeAround(position, span);
    for (const position of [...taken, ...batch.map(({ row }) => positions[row])])
      closeAround(position, fromPicks);
    while (batch.length < size && open.includes(1)) {
      const choice = pick(open);
      batch.push(choice);
      closeAround(positions[choice.row], fromPicks);
    }
  }
  return batch;
}
