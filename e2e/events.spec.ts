import type { Page } from "@playwright/test";
import { recordLabel, takeSamples } from "#lib/api/endpoints/labelling.ts";
import { eventReport } from "#lib/api/endpoints/progress.ts";
import { HOUR, toIso } from "#lib/market/time.ts";
import { candlesToCsv, marketWithCrashes } from "#lib/testing/markets.ts";
import { answer, expect, expectAccessible, exportedRows, shownSample, test } from "./fixtures.ts";

const crashes = Array.from({ length: 20 }, (_, index) => 700 + 950 * index);
const { candles } = marketWithCrashes(20_000, crashes);
const csv = candlesToCsv(candles);
const indexOf = (time: string) => (Date.parse(time) - candles.time[0]) / HOUR;
const crashAt = (end: string) => crashes.find((first) => indexOf(end) >= first && indexOf(end) < first + 12);

async function skipToCrash(page: Page) {
  for (let asked = 0; asked < 5; asked++) {
    const crash = crashAt((await page.locator("[data-sample] time").getAttribute("datetime"))!);
    if (crash) return crash;
    await answer(page, "x");
  }
  throw new Error("No crash among five candidates.");
}

test("the analyst judges a crash, moves its span by key and by mouse, and exports it", async ({
  page,
  server,
}) => {
  const { id } = await server.projectOn(csv, { task: "event" });
  await page.goto(`/projects/${id}`);
  const crash = await skipToCrash(page);
  const move = page.getByRole("region", { name: "The move" });
  await expect(move).toContainText("Move -12.00%");
  await expect(move).toContainText("3 candles");
  await expect(move).toContainText("12 later candles shown");
  await expectAccessible(page);

  await page.keyboard.press("Shift+ArrowLeft");
  await expect(move).toContainText("4 candles");
  const figure = page.getByRole("figure", { name: /^The sample/ });
  const box = (await figure.boundingBox())!;
  const cursor = () =>
    figure.locator(".tv-lightweight-charts").evaluate((element) => getComputedStyle(element).cursor);
  let x = box.x + box.width - 60;
  do await page.mouse.move((x -= 6), box.y + 200);
  while ((await cursor()) !== "ew-resize" && x > box.x);
  await page.mouse.down();
  await page.mouse.move(x + 20, box.y + 200, { steps: 4 });
  await page.mouse.up();
  await expect(move).not.toContainText(" 4 candles");
  await page.keyboard.press("ArrowLeft");
  const length = Number(/Duration (\d+)/.exec((await move.textContent())!)![1]);
  expect(length).toBeGreaterThan(4);

  const detected = Date.parse((await page.locator("[data-sample] time").getAttribute("datetime"))!);
  await answer(page, "1");
  await shownSample(page);
  await expect(page.getByText("All saved")).toBeVisible();
  expect(await exportedRows(server, id, { table: "events" })).toMatchObject([
    {
      class: "flash crash",
      start: toIso(candles.time[crash - 1]),
      end: toIso(candles.time[crash + length - 2]),
      detectable_at: toIso(candles.time[crash + 1]),
      detected_at: toIso(detected + HOUR),
      known_at: toIso(detected + 13 * HOUR),
    },
  ]);
  await page.getByRole("link", { name: "Progress" }).click();
  await expect(page.getByText("Only bounds so far").first()).toBeVisible();
  await expectAccessible(page);
});

test("each crash is asked about once, and all before the cut are found", async ({ server }) => {
  const { id, classes, cut } = await server.projectOn(csv, { task: "event", classes: [{ name: "crash" }] });
  expect(classes.map(({ name }) => name)).toEqual(["none", "crash"]);
  const asked = [];
  for (let batch = 0; batch < 42; batch++) {
    for (const { id: sampleId, end } of (await server.call(takeSamples, { id, body: { count: 5 } }))
      .samples) {
      const crash = crashAt(end);
      if (crash) asked.push(crash);
      await server.call(recordLabel, {
        id,
        body: { id: crypto.randomUUID(), sampleId, class: crash ? "crash" : "none" },
      });
    }
  }
  expect(asked).toEqual([...new Set(asked)]);
  expect(asked).toEqual(expect.arrayContaining(crashes.filter((first) => candles.time[first] < cut)));
  const { found, precision, recall, remaining } = await server.call(eventReport, { id });
  expect(found.at(-1)!.events).toBe(asked.length);
  expect(Math.min(precision!.value!, recall.value!)).toBeGreaterThan(0.8);

  expect(remaining.high).toBeGreaterThanOrEqual(crashes.length - asked.length);
});
