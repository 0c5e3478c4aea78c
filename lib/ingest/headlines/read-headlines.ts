import { UserError } from "#lib/errors.ts";
import type { Headlines } from "#lib/market/headlines.ts";
import { UNDATED } from "#lib/market/rows.ts";
import { checkProblems, gatherFindings, zoneNotes } from "../findings.ts";
import { planTables, readPlans } from "../plans.ts";
import { countOf } from "../problems.ts";
import type { RowsReading } from "../row-kind.ts";
import type { ReadSettings } from "../settings.ts";
import type { OnProgress, Table } from "../table/table.ts";
import { Collector } from "./collect.ts";
import { joinHeadlines } from "./merge.ts";
import { planHeadlines } from "./plan.ts";

/** All the tables make one series, whatever symbols their rows name. */
export async function readHeadlines(
  tables: readonly Table[],
  settings: ReadSettings,
  onProgress?: OnProgress,
): Promise<RowsReading<Headlines>> {
  const collector = new Collector(settings);
  const series: RowsReading<Headlines>["series"] = [];
  const findings = await gatherFindings(tables, collector.log, async (found) => {
    const plans = await planTables(tables, "headlines", found, (table, show) =>
      planHeadlines(table, tables.length === 1, settings, show),
    );
    await readPlans(plans, settings, found, collector.read.bind(collector), onProgress);
    if (collector.count > 0) {
      const rows = joinHeadlines(collector.parts);
      series.push({ symbol: settings.symbol, rows, duplicates: collector.count - rows.time.length });
      found.notes.push(...notesOn(collector, rows, settings));
    }
    checkProblems(collector.log, collector.count, "headline", settings);
    if (collector.count === 0) throw new UserError("unreadable", `${tables[0].name} holds no headlines.`);
  });
  return { ...findings, series };
}

function notesOn({ clocks }: Collector, { time, text }: Headlines, settings: ReadSettings): string[] {
  const undated = time.filter((at) => at === UNDATED).length;
  const garbled = text.filter((each) => each.includes("\uFFFD")).length;
  const sawWallClock = clocks.some((clock) => clock.sawWallClock);
  return [
    ...(undated < time.length ? zoneNotes(sawWallClock, settings) : []),
    clocks.some((clock) => clock.sawDayEnd) && "A date without a time counts as published at that day's end.",
    undated > 0 &&
      `${countOf(undated, "headline has", "headlines have")} no time. A project holds out such text at random.`,
    garbled > 0 &&
      `${countOf(garbled, "text has", "texts have")} unreadable letters, shown as \uFFFD. Save the file as UTF-8 to keep them.`,
  ].filter((note) => typeof note === "string");
}
