import { expect, test } from "vitest";
import { seededRandom } from "#lib/learning/random.ts";
import { earliestCopies } from "./near-duplicates.ts";
import { tonesOf } from "./tone.ts";
import { Vocabulary } from "./vocabulary.ts";
import { placesIn, spellingsIn, wordReader } from "./words.ts";

const story = "Acme shares rise 4% after the maker of engines wins a $1,200 million order from Norway";

test.each([
  story.toUpperCase(),
  `RT @wire: ${story} https://t.co/abc`,
  `UPDATE 2-${story} - Reuters`,
  story.replace("1,200", "1200").replace(" after", ", after"),
  story.replace("maker", "builder"),
  story.replace(" from Norway", ""),
])("the same story: %s", (copy) => {
  expect([...earliestCopies([story, "Gold is flat", copy])]).toEqual([0, 1, 0]);
});

test.each([
  story.replace("rise", "fall"),
  story.replace("rise", "do not rise"),
  story.replace("Acme", "Beta"),
  story.replace("4%", "9%"),
  "Acme shares",
])("another story: %s", (other) => {
  expect([...earliestCopies([story, other])]).toEqual([0, 1]);
});

test("copies are found in a script without spaces, and texts without words stay apart", () => {
  const japanese = "日本銀行は金融政策決定会合で金利の据え置きを決めた";
  expect([
    ...earliestCopies([japanese, `速報：${japanese}`, "円相場は一時急落した", "***", "---", "***"]),
  ]).toEqual([0, 0, 2, 3, 4, 3]);
});

test("the index finds what comparing every pair finds, and later texts change nothing earlier", () => {
  const random = seededRandom(1);
  const word = () =>
    `w${Math.floor(random() * 1e5)
      .toString(26)
      .replaceAll(/\d/g, (digit) => "qrstuvwxyz"[digit])}`;
  const bags = Array.from({ length: 300 }, () => Array.from({ length: 14 }, word));
  for (let row = 0; row < 300; row++)
    bags.push(bags[row].map((each, at) => (at < (row % 2) * 4 + 1 ? word() : each)));
  const sets = bags.map((bag) => new Set(bag));
  const expected = sets.map((a) => sets.findIndex((b) => a.intersection(b).size / a.union(b).size >= 0.7));
  const texts = bags.map((bag) => bag.join(" "));
  expect(expected.filter((first, row) => first !== row)).toHaveLength(150);
  expect([...earliestCopies(texts)]).toEqual(expected);
  expect([...earliestCopies(texts.slice(0, 400))]).toEqual(expected.slice(0, 400));
});

test.each([
  ["Profit rises", 1],
  ["Loss widens", -1],
  ["Loss narrows", 1],
  ["Sales did not improve", -1],
  ["Shares fall despite strong sales", -1],
  ["Operating profit was EUR 5.1 million, compared to EUR 6 million in 2008", -1],
  ["The meeting is on Monday", 0],
])("the tone of %s is %i", (text, sign) => {
  const { market } = tonesOf(wordReader((word) => word)(text));
  expect(Math.sign(market.reduce((sum, tone) => sum + tone))).toBe(sign);
});

test("words are found where they stand, in any script", () => {
  const text = "📈 Börse: Газпром -3,5 % 株高 isn’t";
  const words = spellingsIn(text);
  expect(words).toEqual(["📈", "Börse", ":", "Газпром", "-3,5 %", "株", "高", "isn’t"]);
  expect(placesIn(text).map((from, at) => text.slice(from, from + words[at].length))).toEqual(words);
});

test("weights are scikit-learn's TF-IDF, and texts met later change none", () => {
  const reference = ["oil gold", "tin oil", "gold tin oil"];
  const vocabulary = new Vocabulary(reference);
  const encode = () => [...vocabulary.encode(["oil tin"]).sparse.values];
  // TfidfVectorizer().fit(reference).transform(["oil tin"])
  expect(encode()).toEqual([expect.closeTo(0.61335554, 6), expect.closeTo(0.78980693, 6)]);
  const before = encode();
  vocabulary.encode(["tin tin zinc", "oil tin", "oil tin"]);
  expect(encode()).toEqual(before);
});
