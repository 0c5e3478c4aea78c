import { measureFlow, type Flow } from "#lib/features/flow/order-flow.ts";
import { USUAL_TRADES } from "#lib/features/flow/stretch.ts";
import { closeOfRun, runNamed, type Run } from "#lib/market/bursts.ts";
import { footprintOf, type Footprint } from "#lib/market/footprint.ts";
import { countFills, ordersOf, type Order } from "#lib/market/orders.ts";
import { concatRows, sliceRows } from "#lib/market/rows.ts";
import { countBefore, type EpochMs } from "#lib/market/time.ts";
import { noPrints, noTrades, type Prints } from "#lib/market/trades.ts";
import type { Span } from "#lib/schemas/labels.ts";
import { checkKind } from "#lib/schemas/series.ts";
import { getProject } from "#lib/store/projects.ts";
import { getSample, moveKnownAt, type SampleDetails } from "#lib/store/samples.ts";
import { readRowsBetween, readRowsFrom, readRowsUpTo } from "#lib/store/series-chunks.ts";
import { getSeries } from "#lib/store/series.ts";
import { nearbyHeadlines, type NearbyHeadline } from "./nearby-headlines.ts";

/** How many trades are read for each order that is wanted. */
const FILLS_AN_ORDER = 10;
const TAPE_ROWS = 40;
const LATER_TAPE_ROWS = 10;

export interface TapeRow extends Pick<Order, "time" | "side" | "price" | "size"> {
  part: "before" | "burst" | "later";
}

export interface SampleFlow extends Span {
  id: string;
  symbol: string;
  knownAt: EpochMs;
  /** Whether the side of any trade shown was inferred. */
  usesTickRule: boolean;
  flow: Flow;
  /** The context, the burst, and whatever was revealed. */
  orders: Order[];
  /** The burst's place among the orders. */
  burst: Run;
  footprint: Footprint;
  /** The trades around the burst's end, latest first. */
  tape: TapeRow[];
  headlines: NearbyHeadline[];
}

/** A burst with `context` orders before it. It is read no further than the sample's `knownAt`. */
export async function getSampleFlow(
  projectId: string,
  sampleId: string,
  context: number,
): Promise<SampleFlow> {
  const { sample, symbol } = await getBurstSample(projectId, sampleId);
  const { id, seriesId, start, end, knownAt } = sample;
  const trades = concatRows([
    await readRowsUpTo(seriesId, noTrades, start - 1, Math.max(USUAL_TRADES + 1, FILLS_AN_ORDER * context)),
    await readRowsBetween(seriesId, noTrades, start, knownAt - 1),
  ]);
  const run = runNamed(trades, sample.key!);
  const isRevealed = knownAt > closeOfRun(trades.time, run);
  const earlier = ordersOf(sliceRows(trades, 0, run.first)).slice(-context);
  const from = run.first - countFills(earlier);
  const shown = sliceRows(trades, from, isRevealed ? undefined : run.last + 1);
  const inShown = { first: run.first - from, last: run.last - from };
  const ownOrders = ordersOf(sliceRows(trades, run.first, run.last + 1));
  return {
    id,
    symbol,
    start,
    end,
    knownAt,
    usesTickRule: shown.inferred.includes(1),
    flow: measureFlow(trades, run),
    orders: ordersOf(shown),
    burst: { first: earlier.length, last: earlier.length + ownOrders.length - 1 },
    footprint: footprintOf(shown, inShown),
    tape: tapeOf(shown, inShown),
    headlines: await nearbyHeadlines(symbol, sample),
  };
}

/** Moves a sample's `knownAt` over the next `orders` orders. One from before the cut stops at the cut. */
export async function revealFlow(projectId: string, sampleId: string, orders: number): Promise<void> {
  const { cut } = await getProject(projectId);
  const { sample } = await getBurstSample(projectId, sampleId);
  const later = await readRowsFrom(sample.seriesId, noPrints, sample.end + 1, FILLS_AN_ORDER * orders);
  const allowed = sample.start < cut ? sliceRows(later, 0, countBefore(later.time, cut)) : later;
  const last = ordersOf(allowed).slice(0, orders).at(-1);
  if (last) await moveKnownAt(sample.id, last.time + 1);
}

async function getBurstSample(
  projectId: string,
  id: string,
): Promise<{ sample: SampleDetails; symbol: string }> {
  const sample = await getSample(projectId, id);
  return { sample, symbol: checkKind(await getSeries(sample.seriesId), "trades").symbol };
}

function tapeOf({ time, side, price, size }: Prints, { first, last }: Run): TapeRow[] {
  const top = Math.min(time.length - 1, last + LATER_TAPE_ROWS);
  return Array.from({ length: Math.min(TAPE_ROWS, top + 1) }, (_, row) => {
    const i = top - row;
    const part = i < first ? "before" : i > last ? "later" : "burst";
    return { time: time[i], side: side[i], price: price[i], size: size[i], part };
  });
}
