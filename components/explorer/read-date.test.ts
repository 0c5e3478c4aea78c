import { expect, test } from "vitest";
import { readDate } from "./read-date.ts";

test.each([
  ["2024", "2024-01-01"],
  [" 2024/3/9 ", "2024-03-09"],
  ["2024-03-10 1:30", "2024-03-10T01:30"],
  ["2024-03-10T03:30:15", "2024-03-10T03:30:15"],
  ["2024.10.06 12:00", "2024-10-06T12:00"],
])("%s is read on a zone's clocks", (text, iso) => {
  for (const zone of ["UTC", "America/New_York", "Australia/Sydney", "Asia/Kolkata"]) {
    expect(readDate(text, zone)).toBe(
      Temporal.PlainDateTime.from(iso).toZonedDateTime(zone).epochMilliseconds,
    );
  }
});

test.each(["", "10/03/2024", "2023-02-29", "2024-13-01", "soon"])("%j is not guessed at", (text) => {
  expect(readDate(text, "UTC")).toBeUndefined();
});
