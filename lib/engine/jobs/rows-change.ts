import { rowKindOf, type RowKindName } from "#lib/ingest/kinds.ts";
import { checkCount } from "#lib/ingest/limits.ts";
import type { Rows } from "#lib/market/rows.ts";
import { countUpTo } from "#lib/market/time.ts";
import type { Series } from "#lib/schemas/series.ts";
import { storedAround, type SeriesChange, type SeriesName } from "./series-change.ts";

/** Rows that are not candles never conflict: each is either stored already, or added. */
export async function planRowsChange(
  name: SeriesName,
  kind: RowKindName,
  incoming: Rows,
  target?: Series,
): Promise<SeriesChange> {
  const around = await storedAround(kind, incoming, target);
  const rows = target ? rowKindOf(kind).merge(around.rows, incoming) : incoming;
  const added = rows.time.length - around.rows.time.length;
  checkCount(name.symbol, (target?.count ?? 0) + added, kind);
  const later = rows.time.length - countUpTo(rows.time, target?.lastTime ?? -Infinity);
  return {
    ...name,
    symbol: target?.symbol ?? name.symbol,
    kind,
    interval: 0,
    target,
    comparison: { added, unchanged: incoming.time.length - added, conflicts: 0, examples: [], misaligned: 0 },
    replaced: around.places,
    misfit: undefined,
    revise: () => ({ rows, breaks: [], onlyAppends: added === later }),
  };
}
