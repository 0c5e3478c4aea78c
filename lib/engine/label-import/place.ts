import { UserError } from "#lib/errors.ts";
import type { LabelRow } from "#lib/ingest/labels/read-labels.ts";
import { quote } from "#lib/ingest/problems.ts";
import { closeTime, formatInterval, parseInterval, type Interval } from "#lib/market/interval.ts";
import { DAY, toIso, type EpochMs } from "#lib/market/time.ts";
import type { LabelImportSettings } from "#lib/schemas/label-import.ts";
import type { Span } from "#lib/schemas/labels.ts";
import type { Project } from "#lib/schemas/project.ts";
import type { Series } from "#lib/schemas/series.ts";
import type { Dataset } from "#lib/tasks/dataset.ts";
import type { IndexRange } from "#lib/tasks/task.ts";

/** A row, and the candles that it labels. */
export interface Placed extends IndexRange {
  row: LabelRow;
  market: number;
}

export type Reject = (row: LabelRow, message: string) => never[];

/** Finds each row's candles, and rejects the rows that have none. */
export function placeRows(
  dataset: Dataset,
  rows: readonly LabelRow[],
  settings: LabelImportSettings,
  reject: Reject,
): { placed: Placed[]; points: LabelImportSettings["points"] } {
  const { project, markets } = dataset;
  const chosen = settings.series === undefined ? undefined : chosenMarket(project, settings.series, rows);
  const holdsDates = markets.map(
    ({ candles, interval }) => interval >= DAY && candles.time.every((time) => time % DAY === 0),
  );
  const placed = rows.flatMap((row): Placed[] => {
    const market = chosen ?? marketOf(project, row);
    if (market < 0) {
      const named = `${row.symbol || row.channel} ${row.interval}`.trim();
      return reject(
        row,
        `${named ? `${quote(named)} is not one series of this project` : "the row names no symbol"}. Choose the series (--series).`,
      );
    }
    const { candles, interval } = markets[market];
    const { start, end } = spanOf(row, interval, holdsDates[market]);
    const { first, last } = dataset.rangeOf(market, { start, end });
    if (row.days.end?.lastMoment !== undefined && !settings.timezone)
      checkDay(project.series[market], candles.time[last]);
    // A moment, or a span too short to hold an open, belongs to the candle that it falls in.
    if (first <= last || (last >= 0 && start < closeTime(candles.time[last], interval))) {
      return [{ row, market, first: Math.min(first, last), last }];
    }
    const when = start === end ? `at ${toIso(start)}` : `from ${toIso(start)} to ${toIso(end)}`;
    return reject(row, `${project.series[market].symbol} has no candle ${when}.`);
  });
  if (rows.some(({ end }) => end !== undefined)) return { placed, points: undefined };

  const tracks = [...Map.groupBy(placed, ({ market, row }) => `${market} ${row.channel}`).values()];
  for (const track of tracks) track.sort((a, b) => a.last - b.last);
  const points = settings.points ?? usualPoints(project, tracks);
  const asWindow = (each: Placed): Placed => ({
    ...each,
    first: Math.max(0, each.last - project.window + 1),
  });
  return { points, placed: points === "windows" ? placed.map(asWindow) : tracks.flatMap(joinRuns) };
}

/** Candles that are stamped with dates alone are in no zone. Among others, a date is all of its day. */
function spanOf({ start, end = start, days }: LabelRow, interval: Interval, holdsDates: boolean): Span {
  if (holdsDates) return { start: days.start?.start ?? start, end: days.end?.end ?? end };
  const isInstant = days.end?.hasClock && interval < DAY;
  return { start, end: isInstant ? end : (days.end?.lastMoment ?? end) };
}

/** A daily candle that opens late in the UTC day may be that day's in New York, or the next day's in Tokyo. */
function checkDay({ symbol, interval }: Series, open: EpochMs | undefined): void {
  if (interval < DAY || open === undefined || new Date(open).getUTCHours() < 12) return;
  throw new UserError(
    "invalid",
    `${symbol} has a candle that opens at ${toIso(open)}, so a date alone could name either of two. Give the dates' zone (--timezone).`,
  );
}

function chosenMarket({ series }: Project, name: string, rows: readonly LabelRow[]): number {
  const market = series.findIndex(({ id, symbol }) => id === name || isSame(symbol, name));
  if (market < 0) {
    const choices = series.map(({ symbol, interval }) => `${symbol} ${formatInterval(interval)}`).join(", ");
    throw new UserError("invalid", `This project has no series ${quote(name)}. It has ${choices}.`);
  }
  if (new Set(rows.map(({ symbol }) => symbol.toLowerCase())).size > 1) {
    throw new UserError("invalid", "The file labels several symbols, so they cannot all go to one series.");
  }
  return market;
}

/** TRAINSET's `series` may be a symbol, or just a channel such as the close. */
function marketOf({ series }: Project, row: LabelRow): number {
  const name = row.symbol || (series.length > 1 ? row.channel : "");
  const fitting = series.filter(
    ({ symbol, interval }) =>
      (!name || isSame(symbol, name)) && (parseInterval(row.interval) ?? interval) === interval,
  );
  return fitting.length === 1 ? series.indexOf(fitting[0]) : -1;
}

function isSame(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

/** Rows on candle after candle paint them. Rows far apart are a truth file's. */
function usualPoints({ task }: Project, tracks: Placed[][]): "candles" | "windows" {
  if (task === "event" || tracks[0]?.[0].row.channel) return "candles";
  const follows = tracks.flatMap((track) =>
    track.slice(1).map(({ first }, index) => first - track[index].last <= 1),
  );
  return task !== "score" && follows.filter(Boolean).length > follows.length / 2 ? "candles" : "windows";
}

/** A run is known when its last row is, and is hindsight if any row is. */
function joinRuns(track: Placed[]): Placed[] {
  const runs: Placed[] = [];
  for (const each of track) {
    const run = runs.at(-1);
    if (run?.row.name !== each.row.name || each.first > run.last + 1) runs.push({ ...each });
    else {
      const hindsight = run.row.hindsight || each.row.hindsight;
      const knownAt = hindsight ? undefined : Math.max(run.row.knownAt!, each.row.knownAt!);
      Object.assign(run, { last: each.last, row: { ...run.row, hindsight, knownAt } });
    }
  }
  return runs;
}
