import { randomIndex, seededRandom } from "#lib/learning/random.ts";
import { noHeadlines, type Headlines } from "#lib/market/headlines.ts";
import { allocateRows, UNDATED } from "#lib/market/rows.ts";
import { HOUR, toIso, type EpochMs } from "#lib/market/time.ts";

const verbs = {
  bullish: ["rises", "jumps", "climbs", "surges", "beats forecasts"],
  bearish: ["falls", "slumps", "drops", "plunges", "misses forecasts"],
  neutral: ["is due on Monday", "to be discussed", "is published", "moves to the agenda"],
};
const subjects = ["profit", "revenue", "output", "margin", "demand"];
const syllables = "ba co di fu ga he ki lo mu na pe ro su ta vi wo".split(" ");

export const FIRST_HEADLINE = Date.UTC(2024, 0, 10, 0, 20);

/** The class that a made-up headline was written to have. */
export function plantedSentiment(text: string): string {
  return Object.entries(verbs).find(([, list]) => list.some((verb) => text.includes(verb)))![0];
}

/** Made-up headlines about made-up firms, `step` apart. A step of 0 leaves them undated. */
export function syntheticHeadlines(count: number, step = HOUR, from: EpochMs = FIRST_HEADLINE): Headlines {
  const random = seededRandom(count, from);
  const any = <T>(list: readonly T[]): T => list[randomIndex(list.length, random)];
  const word = (length: number): string => Array.from({ length }, () => any(syllables)).join("");
  const name = (): string => word(4).replace(/^./, (letter) => letter.toUpperCase());
  const rows = allocateRows(noHeadlines, count);
  for (let row = 0; row < count; row++) {
    const verb = any(any(Object.values(verbs)));
    rows.time[row] = step === 0 ? UNDATED : from + row * step;
    rows.text[row] = `${name()} ${any(subjects)} ${verb} in ${word(2)} ${word(3)} unit, says ${name()}`;
  }
  return rows;
}

export function headlinesToCsv({ time, text, symbol, source, link }: Headlines): string {
  const lines = text.map((_, row) =>
    [time[row] === UNDATED ? "" : toIso(time[row]), text[row], symbol[row], source[row], link[row]]
      .map((cell) => `"${cell.replaceAll('"', '""')}"`)
      .join(","),
  );
  return ["time,text,symbol,source,link", ...lines].join("\n");
}
