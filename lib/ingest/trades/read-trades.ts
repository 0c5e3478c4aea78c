import { UserError } from "#lib/errors.ts";
import { applyTickRule, type Trades } from "#lib/market/trades.ts";
import { checkProblems, gatherFindings, pickSymbols, zoneNotes } from "../findings.ts";
import { planTables, readPlans } from "../plans.ts";
import { countOf } from "../problems.ts";
import type { RowsReading } from "../row-kind.ts";
import type { ReadSettings } from "../settings.ts";
import type { OnProgress, Table } from "../table/table.ts";
import { Collector } from "./collect.ts";
import { joinTrades } from "./merge.ts";
import { orderTrades } from "./order.ts";
import { planTrades } from "./plan.ts";

export async function readTrades(
  tables: readonly Table[],
  settings: ReadSettings,
  onProgress?: OnProgress,
): Promise<RowsReading<Trades>> {
  const collector = new Collector(settings);
  const { log } = collector;
  const series: RowsReading<Trades>["series"] = [];
  const findings = await gatherFindings(tables, log, async (found) => {
    const { notes } = found;
    const plans = await planTables(tables, "trades", found, (table, show) =>
      planTrades(table, settings, show),
    );
    await readPlans(plans, settings, found, collector.read.bind(collector), onProgress);
    if (!plans[0].lobster) notes.push(...zoneNotes(collector.sawWallClock, settings));
    for (const [symbol, parts] of pickSymbols(collector.parts, settings, notes)) {
      const rows = joinTrades(parts.map((part) => orderTrades(part, log, notes)));
      applyTickRule(rows);
      const read = parts.reduce((sum, { trades }) => sum + trades.time.length, 0);
      series.push({ symbol, rows, duplicates: read - rows.time.length });
    }
    notes.push(...tickRuleNotes(series.map(({ rows }) => rows)));
    checkProblems(log, collector.count, "trade", settings);
    if (collector.count === 0) throw new UserError("unreadable", `${tables[0].name} holds no trades.`);
  });
  return { ...findings, series };
}

function tickRuleNotes(all: Trades[]): string[] {
  const count = all.reduce((sum, { inferred }) => inferred.reduce((more, flag) => more + flag, sum), 0);
  if (count === 0) return [];
  return [
    `The file gives no side for ${countOf(count, "trade")}, so the tick rule was used: ` +
      "a trade above the last different price is a buy, and one below it a sell.",
  ];
}
