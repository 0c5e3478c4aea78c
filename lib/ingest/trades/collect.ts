import { allocateRows, setRows, sliceRows } from "#lib/market/rows.ts";
import { noTrades, type Trades } from "#lib/market/trades.ts";
import { explainValue } from "../candles/row-faults.ts";
import { checkCount } from "../limits.ts";
import { ProblemLog, quote } from "../problems.ts";
import type { DateOrder, ReadSettings } from "../settings.ts";
import { isMissing, numberAt } from "../table/numbers.ts";
import { symbolReader } from "../table/symbols.ts";
import { cellText, isBlank, type Cell, type OnProgress, type Row } from "../table/table.ts";
import { TimeReader } from "../table/times.ts";
import { LOBSTER_PRICE_UNIT } from "./lobster.ts";
import type { Plan } from "./plan.ts";
import { sideAgainstMaker, sideOf, tradeIdOf } from "./vocabulary.ts";

/** One symbol's trades from one table, in the order of its lines. */
export interface Part {
  file: string;
  trades: Trades & { line: Float64Array };
}

/** Gathers the good rows of any number of tables by symbol, and logs the others. */
export class Collector {
  /** Rows with no symbol are under the empty string. */
  readonly parts = new Map<string, Part[]>();
  readonly log = new ProblemLog();
  count = 0;
  sawWallClock = false;
  readonly #settings: ReadSettings;
  readonly #symbolOf = symbolReader();

  constructor(settings: ReadSettings) {
    this.#settings = settings;
  }

  async read(plan: Plan, order: DateOrder, onProgress: OnProgress): Promise<void> {
    const { table, head, columns, lobster } = plan;
    const readers = new Map<string, RowReader>();
    const create = () =>
      new RowReader(plan, new TimeReader({ ...plan.times, order }, this.#settings.timezone));
    const unnamed = plan.symbol ?? lobster?.symbol ?? "";
    for await (const batch of table.rows(onProgress)) {
      for (const row of batch) {
        if (row.line < head.firstLine || (lobster && !lobster.isTrade(row))) continue;
        const symbol = columns.symbol === undefined ? unnamed : this.#symbolOf(row.cell(columns.symbol));
        if (readers.getOrInsertComputed(symbol, create).read(row, this.log)) this.count++;
      }
      checkCount(table.name, this.count, "trades");
      checkCount(table.name, readers.size, "symbols");
    }
    for (const [symbol, { trades, count, clock }] of readers) {
      this.sawWallClock ||= clock.sawWallClock;
      if (count === 0) continue;
      this.parts.getOrInsert(symbol, []).push({ file: table.name, trades: sliceRows(trades, 0, count) });
    }
  }
}

class RowReader {
  trades: Part["trades"] = allocateRows({ ...noTrades, line: new Float64Array() }, 64);
  count = 0;
  readonly clock: TimeReader;
  readonly #plan: Plan;
  readonly #sides = new Map<Cell, number>();

  constructor(plan: Plan, clock: TimeReader) {
    this.#plan = plan;
    this.clock = clock;
  }

  /** Whether the row was a trade. */
  read(row: Row, log: ProblemLog): boolean {
    const { table, head, columns, times, lobster } = this.#plan;
    const time = lobster ? lobster.timeOf(row) : this.clock.read(row);
    const price = numberAt(row, columns.price, times.mark) / (lobster ? LOBSTER_PRICE_UNIT : 1);
    const size = numberAt(row, columns.size, times.mark);
    const side = lobster ? lobster.sideOf(row) : this.#sideOf(row);
    const isTooWide = row.width > head.width && row.cell(head.width) !== "";
    if (!(Number.isFinite(time + price + size + side) && price > 0 && size > 0) || isTooWide) {
      const kind = Number.isNaN(time) && Number.isNaN(price) ? "stray" : "fault";
      if (!isBlank(row))
        log.add(kind, table.name, row.line, () => this.#explain(row, time, price, size, side));
      return false;
    }
    if (this.count === this.trades.time.length) {
      const grown = allocateRows(this.trades, 2 * this.count);
      setRows(grown, this.trades, 0);
      this.trades = grown;
    }
    const [trades, at] = [this.trades, this.count++];
    trades.time[at] = time;
    trades.price[at] = price;
    trades.size[at] = size;
    trades.side[at] = side;
    trades.inferred[at] = side === 0 ? 1 : 0;
    trades.line[at] = row.line;
    if (columns.id !== undefined) {
      const number = row.bareNumber(columns.id, times.mark);
      trades.tradeId[at] = Number.isSafeInteger(number) ? number : tradeIdOf(cellText(row.cell(columns.id)));
    }
    return true;
  }

  /** 0 where the file gives none, and NaN where it gives nonsense. */
  #sideOf(row: Row): number {
    const { side, maker } = this.#plan.columns;
    const column = side ?? maker;
    if (column === undefined) return 0;
    const cell = row.cell(column);
    const known = this.#sides.get(cell);
    if (known !== undefined) return known;
    const named = side === undefined ? sideAgainstMaker(cell) : sideOf(cell);
    if (!named && !isMissing(cell) && !/^(0|n|unknown)$/i.test(cellText(cell))) return NaN;
    return this.#sides.getOrInsert(cell, named);
  }

  #explain(row: Row, time: number, price: number, size: number, side: number): string {
    const { head, columns, lobster } = this.#plan;
    if (Number.isNaN(time))
      return lobster ? explainValue(row, 0, "time", "seconds after midnight") : this.clock.explain(row);
    if (!(price > 0 && price < Infinity))
      return explainValue(row, columns.price, "price", "a number above zero");
    if (!(size > 0 && size < Infinity)) return explainValue(row, columns.size, "size", "a number above zero");
    if (Number.isNaN(side))
      return `${quote(cellText(row.cell(columns.side ?? columns.maker ?? 0)))} names neither a buy nor a sell. To use the tick rule, choose no side column (--columns side=none).`;
    return `the row has ${row.width} cells where the others have ${head.width}.`;
  }
}
