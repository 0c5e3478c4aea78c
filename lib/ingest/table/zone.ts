import { DAY, type EpochMs } from "#lib/market/time.ts";

/**
 * Turns one series' wall-clock times into UTC. The hour that autumn repeats is told apart by the order
 * of the rows. A time in the hour that spring skips is NaN.
 */
export function zoneConverter(zone: string, timesAreShared = false): (wall: number) => EpochMs {
  // Between two changes of the clocks the offset is constant, so the zone's rules are rarely consulted.
  let steady = { from: Infinity, to: -Infinity, offset: 0 };
  let previous = NaN;
  let descending = false;

  function lookUp(wall: number): EpochMs {
    const local = Temporal.Instant.fromEpochMilliseconds(wall).toZonedDateTimeISO("UTC").toPlainDateTime();
    const earlier = local.toZonedDateTime(zone, { disambiguation: "earlier" });
    const first = earlier.epochMilliseconds;
    const second = local.toZonedDateTime(zone, { disambiguation: "later" }).epochMilliseconds;
    if (first === second) {
      steady = {
        from:
          (earlier.add({ seconds: 1 }).getTimeZoneTransition("previous")?.epochMilliseconds ?? -Infinity) +
          DAY,
        to: (earlier.getTimeZoneTransition("next")?.epochMilliseconds ?? Infinity) - DAY,
        offset: wall - first,
      };
      return first;
    }
    // Where the clocks skip midnight, a bare date still means the start of that day.
    if (!earlier.toPlainDateTime().equals(local)) return wall % DAY === 0 ? second : NaN;
    if (timesAreShared && (previous === first || previous === second)) return previous;
    if (descending) return second >= previous ? first : second;
    return first <= previous ? second : first;
  }

  return (wall) => {
    const guess = wall - steady.offset;
    const time = guess > steady.from && guess < steady.to ? guess : lookUp(wall);
    if (Number.isNaN(time)) return NaN;
    if (time !== previous) descending = time < previous;
    return (previous = time);
  };
}
