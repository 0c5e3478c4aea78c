import { countBefore, countUpTo } from "#lib/market/time.ts";
import type { Choice, Picker } from "./strategies/strategy.ts";

/** Where samples lie along one line of whole numbers, and how far apart picks should be on it. */
export interface Layout {
  /** Ascending, one for each row of the pool. */
  positions: Float64Array;
  /** The least distance between two picks of a batch. */
  betweenPicks: number;
  /** The least distance from a sample that has been asked about. */
  fromAsked: number;
}

/** Up to `size` distinct picks. Neighbours are near copies, so picks keep apart while the pool has room. */
export function selectBatch(pick: Picker, layout: Layout, asked: readonly number[], size: number): Choice[] {
  const { positions } = layout;
  const open = new Uint8Array(positions.length);
  const closeAround = (position: number, distance: number): void => {
    const reach = Math.max(0, Math.ceil(distance) - 1);
    open.fill(0, countBefore(positions, position - reach), countUpTo(positions, position + reach));
  };

  const batch: Choice[] = [];
  for (let room = 1; batch.length < size; room /= 2) {
    open.fill(1);
    for (const position of asked) closeAround(position, room * layout.fromAsked);
    for (const { row } of batch) closeAround(positions[row], room * layout.betweenPicks);
    while (batch.length < size && open.includes(1)) {
      const choice = pick(open);
      batch.push(choice);
      closeAround(positions[choice.row], room * layout.betweenPicks);
    }
    if (room * Math.max(layout.fromAsked, layout.betweenPicks) <= 1) break;
  }
  return batch;
}
