import { hashText, LINK, wordReader, type Word } from "./words.ts";

/** The least share of two texts' words that both must hold: their Jaccard index. */
const SIMILARITY = 0.7;
/** Texts that similar share a band 97 times in 100, and at 0.8 all but 3 in 1,000. */
const BANDS = 8;
const HASHES_A_BAND = 3;
/** Headlines from one template crowd a band without being copies. */
const MOST_COMPARED = 8;

/** In an article of this many distinct words, a corrected name or figure makes no new story. */
const LONG_TEXT = 60;
const LONG_SIMILARITY = 0.85;

/** What wires, editors and reposts add to a story or drop from it. */
const filler = new Set(
  `${LINK} a an the of to in on at for as and is are s its has have rt via amp breaking update updated exclusive
  urgent alert refile corrected brief report reports sources says said reuters bloomberg cnbc wsj ft marketwatch
  coindesk cointelegraph benzinga`.split(/\s+/),
);
const WIRE_PREFIX = /^\W*(?:update|wrapup) \d+\b/i;

/** A word's hash keeps its kind in the two lowest bits. */
const [PLAIN, NAME, NUMBER, TURN] = [0, 1, 2, 3];
const turningRoles = new Set(["up", "down", "good", "bad", "still", "negation"]);

function codeOf({ exact, form, role }: Word, spelling: string): number | undefined {
  if (filler.has(exact) || exact.startsWith("@") || /^[,;:!?$]$/.test(exact)) return undefined;
  const isName = /^\p{Lu}/u.test(spelling);
  const kind = turningRoles.has(role ?? "") ? TURN : form.includes("#") ? NUMBER : isName ? NAME : PLAIN;
  return (hashText(exact.replaceAll(/[,%]/g, "")) << 2) | kind;
}

/** Each text's distinct words, in the order of their hashes. */
interface Bags {
  starts: Int32Array;
  codes: Int32Array;
}

function bagsOf(texts: readonly string[]): Bags {
  const read = wordReader(codeOf);
  const starts = new Int32Array(texts.length + 1);
  let codes = new Int32Array(1024);
  texts.forEach((text, row) => {
    const found = read(text.replace(WIRE_PREFIX, "")).filter((code) => code !== undefined);
    const sorted = new Int32Array(found.length > 0 ? found : [hashText(text)]).sort();
    let end = starts[row];
    if (end + sorted.length > codes.length)
      codes = new Int32Array(codes.buffer.transfer(8 * (end + sorted.length)));
    for (let i = 0; i < sorted.length; i++)
      if (i === 0 || sorted[i] >> 2 !== sorted[i - 1] >> 2) codes[end++] = sorted[i];
    starts[row + 1] = end;
  });
  return { starts, codes };
}

/** Most words agree, and those that differ swap no name or number, and say nothing of direction. */
function areCopies({ starts, codes }: Bags, first: number, second: number): boolean {
  let [i, j] = [starts[first], starts[second]];
  const [firstEnd, secondEnd] = [starts[first + 1], starts[second + 1]];
  const sizes = firstEnd - i + secondEnd - j;
  // A bit for each kind of word that only this text holds.
  let [shared, onlyFirst, onlySecond] = [0, 0, 0];
  while (i < firstEnd || j < secondEnd) {
    const order = i === firstEnd ? 1 : j === secondEnd ? -1 : (codes[i] >> 2) - (codes[j] >> 2);
    if (order < 0) onlyFirst |= 1 << (codes[i] & 3);
    else if (order > 0) onlySecond |= 1 << (codes[j] & 3);
    else shared++;
    if (order <= 0) i++;
    if (order >= 0) j++;
  }
  const similarity = shared / (sizes - shared);
  if (shared >= LONG_TEXT && similarity >= LONG_SIMILARITY) return true;
  const turns = (onlyFirst | onlySecond) & (1 << TURN);
  const swaps = onlyFirst & onlySecond & ((1 << NAME) | (1 << NUMBER));
  return similarity >= SIMILARITY && !turns && !swaps;
}

/** One band of a text's MinHash signature (Broder, 1997), as one number. */
function signatureOf({ starts, codes }: Bags, row: number, band: number): number {
  let signature = 0;
  for (let hash = band * HASHES_A_BAND; hash < (band + 1) * HASHES_A_BAND; hash++) {
    const salt = Math.imul(hash + 1, 0x9e3779b1);
    let least = 0x7fffffff;
    for (let at = starts[row], end = starts[row + 1]; at < end; at++) {
      const mixed = Math.imul((codes[at] >> 2) ^ salt, 0x85ebca6b);
      least = Math.min(least, Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35));
    }
    signature = Math.imul(signature ^ least, 0x2c1b3c6d) ^ (signature >>> 15);
  }
  return signature;
}

/** The same words always give the same sum, however crowded their bands are. */
function sumOf({ starts, codes }: Bags, row: number): number {
  let sum = 0;
  for (let at = starts[row]; at < starts[row + 1]; at++) sum = Math.imul(sum ^ (codes[at] >> 2), 0x01000193);
  return sum;
}

/** For each row, the latest earlier one with the same signature, or -1. */
function chain(signatures: Int32Array): Int32Array {
  const bits = Math.ceil(Math.log2(2 * signatures.length + 2));
  const latest = new Int32Array(2 ** bits).fill(-1);
  return signatures.map((signature, row) => {
    let slot = Math.imul(signature, 0x9e3779b1) >>> (32 - bits);
    while (latest[slot] >= 0 && signatures[latest[slot]] !== signature) slot = (slot + 1) % latest.length;
    const previous = latest[slot];
    latest[slot] = row;
    return previous;
  });
}

/** For each text, the first of its story. Later texts never change what is said of earlier ones. */
export function earliestCopies(texts: readonly string[]): Int32Array {
  const bags = bagsOf(texts);
  const copied = Int32Array.from(texts.keys());
  for (let band = -1; band < BANDS; band++) {
    const previous = chain(
      copied.map((_, row) => (band < 0 ? sumOf(bags, row) : signatureOf(bags, row, band))),
    );
    for (let row = 0; row < copied.length; row++) {
      let other = previous[row];
      for (let tries = 0; copied[row] === row && other >= 0 && tries < MOST_COMPARED; tries++) {
        if (areCopies(bags, other, row)) copied[row] = other;
        other = previous[other];
      }
    }
  }
  for (let row = 0; row < copied.length; row++) copied[row] = copied[copied[row]];
  return copied;
}
