import { formatTime } from "#components/ui/format.ts";
import { SECOND, toIso, type EpochMs } from "#lib/market/time.ts";

const YEAR_FIRST =
  /^(1[89]\d\d|2\d{3})(?:[-/.](\d\d?)(?:[-/.](\d\d?)(?:[ t]+(\d\d?):(\d\d)(?::(\d\d))?)?)?)?$/i;

/** A year, a month, a date or a time on a zone's clocks. Not every browser has Temporal. */
export function readDate(text: string, zone: string): EpochMs | undefined {
  const [, year, ...rest] = YEAR_FIRST.exec(text.trim()) ?? [];
  const [month = "01", day = "01", hour = "00", minute = "00", second = "00"] = rest.map((part) =>
    part?.padStart(2, "0"),
  );
  const spelled = `${year}-${month}-${day}T${hour}:${minute}:${second}.000Z`;
  const clock = Date.parse(spelled);
  if (Number.isNaN(clock) || toIso(clock) !== spelled) return undefined;
  const offsetAt = (time: EpochMs): number =>
    Date.parse(`${formatTime(time, SECOND, zone).replace(" ", "T")}Z`) - time;
  return clock - offsetAt(clock - offsetAt(clock));
}
