import { useMemo, useState } from "react";
import type { LabelEntry } from "#lib/schemas/labels.ts";

export interface Ticks {
  /** The row that the keys act on. When it leaves the list, the next takes its place. */
  active: number;
  /** Rises whenever that row is moved or acted on, which should bring it into view. */
  uses: number;
  /** Only rows in the list count, so that an edit never reaches a label that a filter hides. */
  ticked: LabelEntry[];
  isTicked: (row: LabelEntry) => boolean;
  moveTo: (index: number) => void;
  /** Ticks or unticks a row, or ticks every row from the active one to it. */
  tick: (index: number, throughout?: boolean) => void;
  tickAll: () => void;
  clear: () => void;
}

export function useTicks(rows: readonly LabelEntry[]): Ticks {
  const [{ wanted, uses }, setPlace] = useState({ wanted: 0, uses: 0 });
  const setActive = (index: number): void => setPlace({ wanted: index, uses: uses + 1 });
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  const inList = (index: number): number => Math.max(0, Math.min(rows.length - 1, index));
  const active = inList(wanted);
  const ticked = useMemo(() => rows.filter(({ sample }) => ids.has(sample.id)), [rows, ids]);
  const idsOf = (some: readonly LabelEntry[]): Set<string> => new Set(some.map(({ sample }) => sample.id));
  return {
    active,
    uses,
    ticked,
    isTicked: ({ sample }) => ids.has(sample.id),
    moveTo: (index) => setActive(inList(index)),
    tick(wantedIndex, throughout) {
      const index = inList(wantedIndex);
      const from = throughout ? active : index;
      const touched = idsOf(rows.slice(Math.min(from, index), Math.max(from, index) + 1));
      setIds(throughout ? ids.union(touched) : ids.symmetricDifference(touched));
      setActive(index);
    },
    tickAll: () => setIds(idsOf(ticked.length > 0 ? [] : rows)),
    clear() {
      setIds(new Set());
      if (ticked.length === 0) setActive(active);
    },
  };
}
