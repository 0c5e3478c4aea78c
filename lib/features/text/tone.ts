import type { Word } from "./words.ts";

/** How many words a negation reaches forward, and a burden either way. */
const REACH = 3;
const ASIDE_WEIGHT = 0.5;
const directions: Partial<Record<string, number>> = { up: 1, down: -1 };
const verdicts: Partial<Record<string, number>> = { good: 1, bad: -1 };

/** The distance to the nearest word of the same clause that passes `test`, within reach; 0 if none does. */
function nearest(words: readonly Word[], at: number, step: 1 | -1, test: (word: Word) => boolean): number {
  for (let distance = 1; distance <= REACH; distance++) {
    const word = words[at + step * distance];
    if (!word || word.role === "pause" || word.role === "aside") break;
    if (test(word)) return distance;
  }
  return 0;
}

const isBurden = ({ role }: Word): boolean => role === "burden";
const isMove = ({ role }: Word): boolean => role === "up" || role === "down";
const isNegation = ({ role }: Word): boolean => role === "negation";

function isNear(words: readonly Word[], at: number, test: (word: Word) => boolean): boolean {
  return nearest(words, at, -1, test) + nearest(words, at, 1, test) > 0;
}

/** Whether a word is good or bad news where it stands: "profit falls" is bad, and "loss narrows" is good. */
function marketTone(words: readonly Word[], at: number): number {
  const { role = "" } = words[at];
  if (role === "burden") return isNear(words, at, isMove) ? 0 : -1;
  const direction = directions[role];
  if (direction) return isNear(words, at, isBurden) ? -direction : direction;
  return verdicts[role] ?? 0;
}

/** "Profit was 5 million, compared to 3 million" is good news with no word to say so. */
function comparisonTone(words: readonly Word[], at: number): number {
  const now = words.findLast(({ amount }, i) => i < at && !Number.isNaN(amount));
  const next = words.findIndex(({ amount }, i) => i > at && !Number.isNaN(amount));
  if (!now || next < 0 || next > at + 2 * REACH) return 0;
  const [isLossNow, wasLoss] = [words.slice(0, at), words.slice(at, next)].map((part) => part.some(isBurden));
  const wasProfit = words.slice(at, next).some(({ form }) => form === "profit");
  const before = words[next].amount * (wasLoss || (isLossNow && !wasProfit) ? -1 : 1);
  return Math.sign(now.amount * (isLossNow ? -1 : 1) - before);
}

/** Each word's tone by the market words, and for the words that those lack, by the general list. */
export function tonesOf(words: readonly Word[]): { market: number[]; general: number[] } {
  const [market, general] = [words.map(() => 0), words.map(() => 0)];
  let weight = 1;
  let hasSpoken = false;
  for (let at = 0; at < words.length; at++) {
    const { role, valence } = words[at];
    if (role === "aside" && hasSpoken) weight = ASIDE_WEIGHT;
    if (!role && valence === 0) continue;
    const factor = nearest(words, at, -1, isNegation) > 0 ? -weight / 2 : weight;
    if (!role) general[at] = (factor * valence) / 3;
    else market[at] = factor * (role === "comparison" ? comparisonTone(words, at) : marketTone(words, at));
    hasSpoken ||= market[at] !== 0;
  }
  return { market, general };
}

export const TONE_COLUMNS = 8;

/** What the word lists say of a text, as `TONE_COLUMNS` numbers of about unit size. */
export function toneFeatures(words: readonly Word[]): number[] {
  const { market, general } = tonesOf(words);
  const [good, bad] = bySign(market);
  const [pleasant, unpleasant] = bySign(general);
  const net = Math.tanh(1.5 * (good - bad));
  return [
    Math.max(0, net),
    Math.max(0, -net),
    Math.tanh(good) / 2,
    Math.tanh(bad) / 2,
    Math.sign(market.find((tone) => tone !== 0) ?? 0) / 3,
    Math.tanh(pleasant) / 2,
    Math.tanh(unpleasant) / 2,
    Number(words.some(({ role, form }) => role === "still" || form === "?")) / 2,
  ];
}

function bySign(tones: readonly number[]): [positive: number, negative: number] {
  let [positive, negative] = [0, 0];
  for (const tone of tones) {
    if (tone > 0) positive += tone;
    else negative -= tone;
  }
  return [positive, negative];
}
