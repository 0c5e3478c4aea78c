import { checkCount } from "../limits.ts";
import { ProblemLog } from "../problems.ts";
import type { DateOrder, ReadSettings } from "../settings.ts";
import { isMissing, numberAt } from "../table/numbers.ts";
import { symbolReader } from "../table/symbols.ts";
import { cellText, isBlank, type OnProgress, type Row } from "../table/table.ts";
import { explainRoundedEpoch } from "../table/time-numbers.ts";
import { TimeReader } from "../table/times.ts";
import { CandleBuffer } from "./candle-buffer.ts";
import { priceRoles, type PriceGroup } from "./named-prices.ts";
import type { Plan } from "./plan.ts";
import { explainPrices, explainValue, hasNoPrices, isCandle } from "./row-faults.ts";

/** Gathers the good rows of any number of tables by symbol, and logs the others. */
export class Collector {
  /** Rows with no symbol are under the empty string. */
  readonly buffers = new Map<string, CandleBuffer>();
  readonly log = new ProblemLog();
  readonly tableNames: string[] = [];
  blankVolumes = 0;
  sawWallClock = false;
  #count = 0;
  readonly #settings: ReadSettings;
  readonly #symbolOf = symbolReader();

  constructor(settings: ReadSettings) {
    this.#settings = settings;
  }

  async read(plan: Plan, order: DateOrder, onProgress: OnProgress): Promise<void> {
    const { table, layout } = plan;
    const symbolColumn = layout.columns.symbol;
    this.tableNames.push(table.name);
    const clocks: TimeReader[] = [];
    const readers = layout.groups.map((group) => {
      const bySymbol = new Map<string, (row: Row) => void>();
      const create = (symbol: string) => {
        const clock = new TimeReader({ ...plan.times, order }, this.#settings.timezone);
        checkCount(table.name, clocks.push(clock), "symbols");
        return this.#rowReader(plan, group, symbol, clock);
      };
      if (symbolColumn === undefined) return create(group.name ?? plan.symbol ?? "");
      return (row: Row) => {
        const symbol = this.#symbolOf(row.cell(symbolColumn));
        bySymbol.getOrInsertComputed(symbol, create)(row);
      };
    });
    for await (const batch of table.rows(onProgress)) {
      for (const row of batch) {
        if (row.line >= plan.head.firstLine) for (const read of readers) read(row);
      }
      checkCount(table.name, this.#count, "candles");
    }
    this.sawWallClock ||= clocks.some((clock) => clock.sawWallClock);
  }

  #rowReader(plan: Plan, group: PriceGroup, symbol: string, clock: TimeReader): (row: Row) => void {
    const { layout, table } = plan;
    const { width } = plan.head;
    const { mark, columns } = layout;
    const tableIndex = this.tableNames.length - 1;
    const adjusted = this.#settings.unadjusted ? undefined : group.adjusted;
    const reject = (row: Row, explain: () => string) => this.log.add("fault", table.name, row.line, explain);
    let buffer: CandleBuffer | undefined;

    return (row) => {
      const time = clock.read(row);
      const open = numberAt(row, group.open, mark);
      const high = numberAt(row, group.high, mark);
      const low = numberAt(row, group.low, mark);
      const close = numberAt(row, group.close, mark);
      if (Number.isNaN(time) || plan.timesAreRounded || !isCandle(open, high, low, close)) {
        return this.#logBadRow(plan, group, row, Number.isNaN(time) ? clock : undefined);
      }
      if (row.width > width && row.cell(width) !== "") {
        return reject(row, () => `the row has ${row.width} cells where the others have ${width}.`);
      }
      let volume = 0;
      if (group.volume !== undefined) {
        const column = group.volume;
        volume = numberAt(row, column, mark);
        if (!(volume >= 0 && volume < Infinity)) {
          if (column >= row.width || !isMissing(row.cell(column))) {
            return reject(row, () => explainValue(row, column, "volume", "a number from zero up"));
          }
          volume = 0;
          this.blankVolumes++;
        }
      }
      const factor = adjusted === undefined || close === 0 ? 1 : numberAt(row, adjusted, mark) / close;
      if (adjusted !== undefined && !(factor > 0 && factor < Infinity)) {
        return reject(row, () => explainValue(row, adjusted, "adjusted close", "a price"));
      }

      buffer ??= this.buffers.getOrInsertComputed(symbol, () => new CandleBuffer());
      buffer.timesMarkClose = layout.timesMarkClose;
      const index = buffer.append(tableIndex, row.line);
      const { candles } = buffer;
      candles.time[index] = time;
      candles.open[index] = open;
      candles.high[index] = high;
      candles.low[index] = low;
      candles.close[index] = close;
      candles.volume[index] = volume;
      if (Math.abs(factor - 1) > 1e-9) buffer.setFactor(index, factor);
      if (columns.contract !== undefined) {
        const contract = cellText(row.cell(columns.contract));
        buffer.contracts.set(contract, Math.min(time, buffer.contracts.get(contract) ?? Infinity));
      }
      this.#count++;
    };
  }

  /** `failedClock` is given if the row's time could not be read. */
  #logBadRow(
    { table, layout, timesAreRounded }: Plan,
    group: PriceGroup,
    row: Row,
    failedClock?: TimeReader,
  ): void {
    if (isBlank(row)) return;
    const { mark, columns } = layout;
    const add = (kind: "fault" | "stray" | "empty", explain: () => string) =>
      this.log.add(kind, table.name, row.line, explain);
    if (failedClock) {
      const isData = priceRoles.some((role) => !Number.isNaN(numberAt(row, group[role], mark)));
      add(isData ? "fault" : "stray", () => failedClock.explain(row));
    } else if (timesAreRounded) {
      add("fault", () => explainRoundedEpoch(row.cell(columns.time ?? 0)));
    } else if (hasNoPrices(row, group, mark)) {
      add("empty", () => `the row has no prices${group.name ? ` for ${group.name}` : ""}.`);
    } else add("fault", () => explainPrices(row, group, mark));
  }
}
