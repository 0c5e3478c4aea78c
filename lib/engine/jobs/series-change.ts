import { UserError } from "#lib/errors.ts";
import { countOf } from "#lib/ingest/problems.ts";
import { describeConflict, type Comparison } from "#lib/ingest/series/merge.ts";
import { allocateRows, type Rows } from "#lib/market/rows.ts";
import { toIso, type EpochMs } from "#lib/market/time.ts";
import type { ImportSettings } from "#lib/schemas/import.ts";
import { checkKind, type Series, type SeriesKind } from "#lib/schemas/series.ts";
import { readChunksAround, stageRows, type StagedChunk, type Stretch } from "#lib/store/series-chunks.ts";
import { publishSeries, type Publication } from "#lib/store/series.ts";
import type { OnProgress } from "../threads.ts";

export type SeriesName = Pick<Series, "symbol" | "source">;

/** Rows on their way into a new series or a stored one. Only the chunks around them are rewritten. */
export interface SeriesChange extends SeriesName, Pick<Series, "kind" | "interval"> {
  target: Series | undefined;
  replaced: StagedChunk[];
  comparison: Comparison;
  /** Why the rows cannot join their series, whatever is chosen for conflicts. */
  misfit: string | undefined;
  /** What takes the place of the replaced chunks. */
  revise(settings: ImportSettings): { rows: Rows; breaks: EpochMs[]; onlyAppends: boolean };
}

export async function storedAround<R extends Rows>(
  kind: SeriesKind,
  incoming: R,
  target: Series | undefined,
): Promise<Stretch<R>> {
  if (!target) return { rows: allocateRows(incoming, 0), places: [] };
  return readChunksAround(checkKind(target, kind).id, incoming);
}

function refuseUnsettled({ symbol, comparison, misfit }: SeriesChange, { conflicts }: ImportSettings): void {
  if (misfit) throw new UserError("conflict", misfit);
  if (comparison.conflicts === 0 || conflicts) return;
  const examples = comparison.examples
    .slice(0, 5)
    .map((one) => `  ${toIso(one.stored.time)}: ${describeConflict(one)}`);
  const lines = [
    `${countOf(comparison.conflicts, "candle disagrees", "candles disagree")} with those stored for ${symbol}:`,
    ...examples,
    "Nothing was stored. Choose --conflicts keep or --conflicts replace, or --into new for a separate series.",
  ];
  throw new UserError("conflict", lines.join("\n"));
}

/** Stores all the changes or none, and gives their series in order. */
export async function applyChanges(
  changes: readonly SeriesChange[],
  settings: ImportSettings,
  jobId: string,
  onProgress?: OnProgress,
): Promise<Series[]> {
  for (const change of changes) refuseUnsettled(change, settings);
  const needed = changes.filter((change) => storedBy(change.comparison, settings.conflicts) > 0);
  const publications: Publication[] = [];
  for (const change of needed) {
    const { symbol, source, kind, interval, target, replaced } = change;
    const { rows, breaks, onlyAppends } = change.revise(settings);
    const chunks = await stageRows(rows, jobId, (share) =>
      onProgress?.((publications.length + share) / needed.length),
    );
    const revises = target && { series: target, replaced, onlyAppends };
    publications.push({ symbol, source, kind, interval, breaks, chunks, revises });
  }
  const published = await publishSeries(publications);
  return changes.map((change) => published[needed.indexOf(change)] ?? change.target);
}

/** How many rows a change writes anew. */
export function storedBy({ added, conflicts }: Comparison, choice: ImportSettings["conflicts"]): number {
  return added + (choice === "replace" ? conflicts : 0);
}
