import { execFile } from "node:child_process";
import { mkdtempDisposable, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";
import { toIso } from "#lib/market/time.ts";
import { candlesToCsv, plantedRegime, syntheticMarket } from "#lib/testing/markets.ts";

const folder = await mkdtempDisposable(join(tmpdir(), "candlemark-simulate-"));
afterAll(() => folder.remove());
const { candles } = syntheticMarket(2400);
const truthRows = Array.from(candles.time, (time, i) => `${toIso(time)},${plantedRegime(i).name}`);
await writeFile(join(folder.path, "candles.csv"), candlesToCsv(candles));
await writeFile(join(folder.path, "truth.csv"), ["time,label", ...truthRows].join("\n"));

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

test.each([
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
