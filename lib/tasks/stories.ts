import { earliestCopies } from "#lib/features/text/near-duplicates.ts";
import { hashText } from "#lib/features/text/words.ts";
import { seededRandom } from "#lib/learning/random.ts";
import type { Headlines } from "#lib/market/headlines.ts";
import { concatRows, sortRows, UNDATED } from "#lib/market/rows.ts";
import type { Items, Source } from "#lib/market/source.ts";
import { PLACEHOLDER_TIME, type EpochMs } from "#lib/market/time.ts";
import { TRAINING_SHARE } from "./frame.ts";
import type { Windows } from "./windows.ts";

/** The stories that a series was the first to tell. Near-duplicates, in any of a project's series, are one story. */
export interface Stories extends Items {
  headlines: Headlines;
  /** For each story, the headline that told it first. */
  firsts: Int32Array;
  /** For each headline, its story, which may be another series'. */
  told: Windows;
  /** The first headline whose text has this key, or -1. */
  headlineOf(key: string): number;
}

export function textOf(source: Source, row: number): string {
  const { headlines, firsts } = source as Stories;
  return headlines.text[firsts[row]];
}

/** 53 bits, so that no two of a million texts are likely to share them. */
function fingerprint(text: string): number {
  const low = hashText(text);
  return (hashText(text, 0, text.length, low) >>> 11) * 2 ** 32 + (low >>> 0);
}

export function keyOfText(text: string): string {
  return fingerprint(text).toString(36);
}

/**
 * Before all history or after it, by a draw that depends on the seed and the text alone. So whatever the dates of
 * other stories, the cut holds out its share of the undated ones.
 */
function placeholderFor(text: string, seed: number): EpochMs {
  const draw = seededRandom(seed, hashText(text))() - TRAINING_SHARE;
  return (draw < 0 ? -PLACEHOLDER_TIME - 2 : PLACEHOLDER_TIME) + Math.floor(draw * 2 ** 32);
}

export function storiesOf(all: readonly Headlines[], seed: number): Stories[] {
  // A copy with a date comes before one without.
  const { time, text, series, row } = sortRows(
    concatRows(
      all.map((headlines, index) => ({
        time: headlines.time.map((at) => (at === UNDATED ? Infinity : at)),
        text: headlines.text,
        series: headlines.time.map(() => index),
        row: headlines.time.map((_, place) => place),
      })),
    ),
  );
  const earliest = earliestCopies(text);
  const leaders = Float64Array.from(earliest.filter((first, place) => first === place));
  const ordered = sortRows({
    time: leaders.map((place) => (time[place] < Infinity ? time[place] : placeholderFor(text[place], seed))),
    place: leaders,
  });

  const own = all.map(() => ({ times: [] as number[], firsts: [] as number[] }));
  const storyRows = new Int32Array(time.length);
  ordered.place.forEach((place, rank) => {
    own[series[place]].times.push(ordered.time[rank]);
    storyRows[place] = own[series[place]].firsts.push(row[place]) - 1;
  });
  const told = all.map(({ time: { length } }) => ({
    market: new Uint16Array(length),
    last: new Int32Array(length),
  }));
  earliest.forEach((first, place) => {
    told[series[place]].market[row[place]] = series[first];
    told[series[place]].last[row[place]] = storyRows[first];
  });
  return own.map(({ times, firsts }, index) =>
    asItems(index, Float64Array.from(times), {
      headlines: all[index],
      firsts: Int32Array.from(firsts),
      told: told[index],
    }),
  );
}

function indexTexts({ text }: Headlines): Map<number, number> {
  const rows = new Map<number, number>();
  for (let row = 0; row < text.length; row++) rows.getOrInsert(fingerprint(text[row]), row);
  return rows;
}

function asItems(
  index: number,
  times: Float64Array,
  parts: Pick<Stories, "headlines" | "firsts" | "told">,
): Stories {
  const { headlines, firsts, told } = parts;
  let byFingerprint: Map<number, number> | undefined;
  const headlineOf = (key: string): number => {
    byFingerprint ??= indexTexts(headlines);
    return byFingerprint.get(Number.parseInt(key, 36)) ?? -1;
  };
  return {
    ...parts,
    headlineOf,
    starts: times,
    ends: times,
    keyOf: (row) => keyOfText(headlines.text[firsts[row]]),
    // Any copy names its story, so a label survives the import of an earlier one.
    rowOf(key) {
      const row = headlineOf(key);
      return told.market[row] === index ? told.last[row] : -1;
    },
    *contents() {
      const { time, ...words } = headlines;
      yield time;
      for (const column of Object.values(words)) for (const cell of column) yield `${cell}\0`;
    },
  };
}
