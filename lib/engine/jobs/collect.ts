import { UserError } from "#lib/errors.ts";
import { collectTrades } from "#lib/ingest/exchanges/collect-trades.ts";
import type { CollectRequest } from "#lib/ingest/exchanges/registry.ts";
import { discardStaged } from "#lib/store/staged.ts";
import { listSeries } from "#lib/store/series.ts";
import type { JobContext } from "./context.ts";
import type { Fetched } from "./fetch.ts";
import { planRowsChange } from "./rows-change.ts";
import { applyChanges } from "./series-change.ts";

export interface Collected extends Fetched {
  /** How often trades came faster than they could be asked for. */
  gaps: number;
}

/** Stores each reply as it comes, so that a collection which is stopped keeps what it has. */
export async function run(
  { request, baseUrl }: { request: CollectRequest; baseUrl: string },
  { jobId, onProgress }: JobContext,
): Promise<Collected> {
  const { exchange, category, symbol } = request;
  const source = `${exchange} ${category} ${symbol}`;
  let series = (await listSeries()).find((one) => one.source === source && one.kind === "trades");
  let [stored, gaps] = [0, 0];
  for await (const { trades, followsGap, share } of collectTrades(request, { baseUrl })) {
    onProgress(share);
    if (trades.time.length === 0) continue;
    const change = await planRowsChange({ symbol, source }, "trades", trades, series);
    [series] = await applyChanges([change], {}, jobId);
    stored += change.comparison.added;
    gaps += Number(followsGap);
    await discardStaged(jobId);
  }
  if (!series) throw new UserError("not-found", `Bybit has no recent ${category} trades of ${symbol}.`);
  return { series, stored, gaps };
}
