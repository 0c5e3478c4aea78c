import { execFile } from "node:child_process";
import { mkdtempDisposable, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";
import { HOUR, toIso } from "#lib/market/time.ts";
import { candlesToCsv, plantedRegime, syntheticMarket } from "#lib/testing/markets.ts";

const folder = await mkdtempDisposable(join(tmpdir(), "candlemark-simulate-"));
afterAll(() => folder.remove());
const { candles } = syntheticMarket(2400);
const truthRows = Array.from(candles.time, (time, i) => `${toIso(time)},${plantedRegime(i).name}`);
await writeFile(join(folder.path, "candles.csv"), candlesToCsv(candles));
await writeFile(join(folder.path, "truth.csv"), ["time,label", ...truthRows].join("\n"));

const scoreOf = (i) => (100 * Math.log(candles.close[i] / candles.close[Math.max(0, i - 48)])).toFixed(3);
const writeScores = (name, row) =>
  writeFile(
    join(folder.path, name),
    Array.from(candles.time, (time, i) => row(toIso(time), scoreOf(i))).join("\n"),
  );
await writeScores("scores.csv", (time, score) => `${time},${score}`);
await writeScores("european.csv", (time, score) => `${time};${score.replace(".", ",").replace("-", "−")}`);

const quick = ["--candles", "candles.csv", "--budget", "20", "--seeds", "2"];
const simulate = (...flags) =>
  promisify(execFile)(
    process.execPath,
    [join(import.meta.dirname, "main.ts"), "simulate", ...quick, ...flags],
    {
      cwd: folder.path,
      env: { ...process.env, TZ: "Asia/Tokyo" },
    },
  );

test("--json prints the default strategy beside random, tested from a UTC date", async () => {
  const { stdout } = await simulate(
    "--truth",
    "truth.csv",
    "--mirror",
    "Trending up:trending down",
    "--test-from",
    "2020-03-01",
    "--json",
  );
  const { runs, testSamples } = JSON.parse(stdout);
  const point = { balancedAccuracy: expect.any(Number), low: expect.any(Number), high: expect.any(Number) };
  const curve = [
    { labels: 10, ...point },
    { labels: 20, ...point },
  ];
  expect(runs).toMatchObject([
    { strategy: "default", model: "default", curve },
    { strategy: "random", model: "default", curve },
  ]);
  expect(testSamples).toBe(2400 - 60 * 24);
});

test("prints a table and writes the plot", async () => {
  const flags = [
    "--oracle",
    "forward-return",
    "--model",
    "softmax",
    "--features",
    "candle",
    "--strategy",
    "entropy,random",
  ];
  const { stdout } = await simulate(...flags, "--svg", "plot.svg");
  expect(stdout).toMatch(/entropy with softmax +\d+\.\d%.*Majority class +33\.3%/s);
  expect(await readFile(join(folder.path, "plot.svg"), "utf8")).toMatch(
    /^<svg.*entropy with softmax.*<\/svg>\n$/s,
  );
});

test("a score's error falls below that of predicting the mean, however its numbers are written", async () => {
  const run = async (file) =>
    JSON.parse((await simulate("--task", "score", "--truth", file, "--mirror", "sign", "--json")).stdout);
  const result = await run("scores.csv");
  const { error, explained, low, high } = result.runs[0].curve[1];
  expect(error).toBeLessThan(result.majority.error / 2);
  expect([low, explained, high]).toEqual([low, explained, high].toSorted((a, b) => a - b));
  expect(await run("european.csv")).toEqual(result);
});

test("forward returns can be the scores", async () => {
  const { stdout } = await simulate("--task", "score", "--oracle", "forward-return", "--model", "linear");
  expect(stdout).toMatch(/Variance explained.*Error \([\d.]+ for the mean\).*Predicting the mean +0\.0%/s);
});

test("each model takes the settings that it has, and reads its own features", async () => {
  const scores = async (...flags) =>
    JSON.parse(
      (
        await simulate(
          "--truth",
          "truth.csv",
          "--json",
          "--strategy",
          "random",
          "--model",
          "tree,indicator-rules",
          ...flags,
        )
      ).stdout,
    ).everything.map(({ balancedAccuracy }) => balancedAccuracy);
  const [[tree, rules], [stump, namedRules]] = [
    await scores(),
    await scores("--set", "depth=1", "--features", "indicators"),
  ];
  expect(tree).toBeGreaterThan(0.6);
  expect(stump).toBeLessThanOrEqual(0.5);
  expect(namedRules).toBe(rules);
});

test.each([
  [["--truth", "truth.csv", "--task", "score"], /truth\.csv, line 2: .* is not a score/],
  [["--truth", "scores.csv", "--task", "score", "--mirror", "up:down"], /Write "sign"/],
  [
    ["--truth", "truth.csv", "--model", "knn,svm", "--set", "k=3"],
    /knn has neighbours; svm has kernel, cost/,
  ],
  [["--truth", "truth.csv", "--model", "svm", "--set", "kernel=cubic"], /one of rbf, linear/],
  [["--truth", "truth.csv", "--set", "trees"], /name=value/],
  [[], /either --truth FILE or --oracle/],
  [["--truth", "truth.csv", "--strategy", "best"], /no strategy named "best".*margin, entropy/],
  [["--truth", "truth.csv", "--mirror", "up:down"], /Choose from: ranging, trending down/],
  [["--truth", "truth.csv", "--noise", "10"], /from 0 to 1/],
  [["--truth", "truth.csv", "--task", "event"], /says "none"/],
  [["--truth", "truth.csv", "--test-from", "2030-01-01"], /none is left to test on/],
])("refuses %j with advice", async (flags, message) => {
  await expect(simulate(...flags)).rejects.toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test("the reading flags hold for the candles and the truth alike", async () => {
  const inKarachi = (csv) =>
    csv.replaceAll(/^20[^,]+/gm, (time) =>
      toIso(Date.parse(time) + 5 * HOUR)
        .slice(0, 16)
        .replace("T", " "),
    );
  for (const name of ["candles.csv", "truth.csv"])
    await writeFile(
      join(folder.path, `local-${name}`),
      inKarachi(await readFile(join(folder.path, name), "utf8")),
    );
  const common = ["--test-from", "2020-03-01", "--strategy", "random", "--json"];
  const local = [
    "--candles",
    "local-candles.csv",
    "--truth",
    "local-truth.csv",
    "--timezone",
    "Asia/Karachi",
  ];
  expect((await simulate(...local, ...common)).stdout).toBe(
    (await simulate("--truth", "truth.csv", ...common)).stdout,
  );
});
