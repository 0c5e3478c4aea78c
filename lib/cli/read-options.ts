import { basename } from "node:path";
import type { Command } from "commander";
import type { SourceFile } from "#lib/ingest/read-candles.ts";

/** The fields of `ReadSettings`, for every command that reads series. */
export function withReadOptions(command: Command): Command {
  return command
    .option("--kind <kind>", "candles, trades or headlines (default: told from the file)")
    .option("--symbol <symbol>", "the series' name, or the one symbol to take from a file with several")
    .option("--timezone <zone>", "the zone of times that name none, such as America/New_York (default: UTC)")
    .option("--stamps <open|close>", "which end of a candle its time marks")
    .option("--date-order <order>", "day-first, month-first or year-first")
    .option("--date <day>", "the day of a LOBSTER file whose name does not give it")
    .option("--decimal <point|comma>", "the decimal mark")
    .option("--interval <interval>", "the candles' length, such as 5m or 1d")
    .option("--columns <pairs>", "columns by name or number, such as time=Date,close=5,volume=none")
    .option("--unadjusted", "ignore an adjusted close")
    .option("--keep-jumps", "count likely splits and contract rolls as price moves")
    .option("--skip-bad-rows", "take the good rows, however many are bad");
}

export function sourceFiles(paths: string[]): SourceFile[] {
  return paths.map((path) => ({ path, name: basename(path) }));
}
