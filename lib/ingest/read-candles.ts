import { basename } from "node:path";
import { UserError } from "#lib/errors.ts";
import type { Market } from "#lib/market/candles.ts";
import { formatInterval } from "#lib/market/interval.ts";
import { Collector } from "./candles/collect.ts";
import { finishSeries, type ReadSeries } from "./candles/finish.ts";
import { planTables, type TableView } from "./candles/plan.ts";
import { openTables, type SourceFile } from "./formats/registry.ts";
import { describeProblem, countOf, Question, type Problem } from "./problems.ts";
import type { DateOrder, ReadSettings } from "./settings.ts";
import { settleDateOrder } from "./table/date-order.ts";
import type { OnProgress } from "./table/table.ts";

export type { SourceFile };

export interface Reading {
  series: ReadSeries[];
  /** The rows that were left out, up to ten thousand; `problemCount` counts them all. */
  problems: Problem[];
  problemCount: number;
  /** What was assumed or changed. */
  notes: string[];
  table?: TableView;
  /** Set where dates needed an order. */
  dateOrder?: DateOrder;
  stamps?: "open" | "close";
  /** Why this reading may not be stored, and the setting that could change that. */
  refusal?: { setting: keyof ReadSettings; message: string };
}

const TOLERATED_SHARE = 0.1;
const TOLERATED_FOOTER_LINES = 5;

/** Reads files into series, or refuses them with the line and the cause. */
export async function readCandles(
  files: SourceFile[],
  settings: ReadSettings,
  onProgress?: OnProgress,
): Promise<Reading> {
  const reading = await inspectCandles(files, settings, onProgress);
  if (reading.refusal) throw new Question(reading.refusal.setting, reading.refusal.message);
  return reading;
}

export async function readOneSeries(
  path: string,
  settings: ReadSettings,
): Promise<Reading & { market: Market }> {
  const reading = await readCandles([{ path, name: basename(path) }], settings);
  const { series } = reading;
  if (series.length > 1) {
    throw new UserError("unreadable", `${path} holds ${series.length} symbols. Choose one with --symbol.`);
  }
  return { ...reading, market: series[0].market };
}

export async function readCandleFile(path: string, settings: ReadSettings = {}): Promise<Market> {
  return (await readOneSeries(path, settings)).market;
}

/** Like `readCandles`, but a refusal that a setting could lift comes back with all that was learned. */
export async function inspectCandles(
  files: SourceFile[],
  settings: ReadSettings,
  onProgress?: OnProgress,
): Promise<Reading> {
  const reading: Reading = { series: [], problems: [], problemCount: 0, notes: [] };
  const collector = new Collector(settings);
  try {
    await collect(files, settings, collector, reading, onProgress);
    try {
      finish(collector, settings, reading);
    } finally {
      // Bad rows are the likelier cause of whatever else went wrong, so their refusal comes first.
      checkProblems(collector, settings);
    }
  } catch (error) {
    if (!(error instanceof Question)) throw error;
    reading.refusal = { setting: error.setting, message: error.message };
  }
  const fileOrder = new Map(collector.tableNames.map((name, index) => [name, index]));
  const rank = ({ file }: Problem) => fileOrder.get(file) ?? 0;
  reading.problems = collector.log.listed.sort((a, b) => rank(a) - rank(b) || a.line - b.line);
  reading.problemCount = collector.log.total;
  reading.notes = [...new Set(reading.notes)];
  return reading;
}

async function collect(
  files: SourceFile[],
  settings: ReadSettings,
  collector: Collector,
  reading: Reading,
  onProgress?: OnProgress,
): Promise<void> {
  const plans = await planTables(await openTables(files), settings, reading);
  reading.stamps = settings.stamps ?? (plans[0].layout.timesMarkClose ? "close" : "open");
  const dated = plans.map(({ table, times, firstLine }) => ({ table, time: times.time, firstLine }));
  reading.dateOrder = settings.dateOrder ?? (await settleDateOrder(dated));
  if (reading.dateOrder) reading.notes.push(`Dates were read ${reading.dateOrder}.`);

  const total = plans.reduce((sum, { table }) => sum + table.weight, 0);
  let done = 0;
  for (const plan of plans) {
    const { weight } = plan.table;
    const times = { ...plan.times, order: reading.dateOrder ?? "day-first" };
    await collector.read(plan, times, (share) => onProgress?.((done + share * weight) / total));
    onProgress?.((done += weight) / total);
  }
}

function finish(collector: Collector, settings: ReadSettings, { series, notes }: Reading): void {
  const { buffers, blankVolumes, sawWallClock } = collector;
  if (sawWallClock) notes.push(`Times with no zone were read as ${settings.timezone ?? "UTC"}.`);
  else if (settings.timezone)
    notes.push(`The times carry their own zone, so ${settings.timezone} was not applied.`);
  if (blankVolumes > 0)
    notes.push(`Volume is blank in ${countOf(blankVolumes, "row")}, and was set to zero.`);

  const picked = buffers.keys().find((name) => name.toLowerCase() === settings.symbol?.toLowerCase());
  if (buffers.size > 1 && settings.symbol) {
    const outcome = picked
      ? `Only ${picked} was read.`
      : `Each keeps its name, as none is ${settings.symbol}.`;
    notes.push(`There are ${buffers.size} symbols. ${outcome}`);
  }
  for (const [name, buffer] of buffers) {
    if (picked && name !== picked) continue;
    const symbol = (buffers.size === 1 && settings.symbol) || name || undefined;
    // A symbol with a single candle takes the interval of those before it.
    const interval = buffer.count === 1 && series[0] ? formatInterval(series[0].market.interval) : undefined;
    series.push(
      finishSeries(
        symbol,
        buffer,
        collector,
        { ...settings, interval: settings.interval ?? interval },
        notes,
      ),
    );
  }
}

/** A few bad rows do not block a good file; many mean that it is being read wrongly. */
function checkProblems({ log, buffers }: Collector, settings: ReadSettings): void {
  const { counts, first } = log;
  const good = buffers.values().reduce((sum, buffer) => sum + buffer.count, 0);
  const bad = counts.fault + Math.max(0, counts.stray - TOLERATED_FOOTER_LINES);
  const example = first.fault ?? first.stray ?? first.empty;
  if (!example || (good > 0 && (settings.skipBadRows || bad <= TOLERATED_SHARE * (good + bad)))) return;
  if (good === 0) throw new Question("columns", `${describeProblem(example)} No row is a usable candle.`);
  throw new Question(
    "skipBadRows",
    `${describeProblem(example)} ${bad.toLocaleString("en-US")} of ${countOf(good + bad, "row")} cannot be used, ` +
      "which is more than one in ten. Correct the file or the settings, or skip those rows (--skip-bad-rows).",
  );
}
