import { toIso } from "#lib/market/time.ts";
import { expect, expectAccessible, market, marketCsv, test, truthAt } from "./fixtures.ts";

const truthRows = Array.from(market.candles.time.slice(100), toIso).filter((_, index) => index % 6 === 0);
const truth = ["time,label", ...truthRows.map((time) => `${time},${truthAt(time)}`)].join("\n");

test("an analyst simulates on a truth file, and finds the result on coming back", async ({
  page,
  server,
}) => {
  const { id } = await server.projectOn(marketCsv);
  await page.goto(`/projects/${id}/lab/simulate`);
  await page.getByRole("button", { name: "Run" }).click();
  await expect(page.getByRole("main").getByRole("alert")).toContainText("Use more answers");

  await page.getByLabel("Answers from").selectOption("truth");
  await page
    .getByLabel("Truth file", { exact: true })
    .setInputFiles({ name: "truth.csv", mimeType: "text/csv", buffer: Buffer.from(truth) });
  await page.getByLabel("Mirrored classes").fill("trending up:trending down");
  await page.getByRole("checkbox", { name: "badge" }).check();
  await page.getByText("Models, budget and cost").click();
  await page.getByLabel("Budget").fill("40");
  await page.getByLabel("Seeds").fill("3");
  await page.getByRole("button", { name: "Run" }).click();
  await expect(page.getByRole("rowheader")).toHaveText(["default", "badge", "random"]);
  await expect(page.getByRole("row", { name: /^random/ })).toContainText(/Reaches \d/);
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByRole("rowheader")).toHaveCount(3);
});

test("a long simulation on forward returns shows progress and can be cancelled", async ({ page, server }) => {
  const { id } = await server.projectOn(marketCsv);
  await page.goto(`/projects/${id}/lab/simulate`);
  await page.getByLabel("Answers from").selectOption("forward-return");
  await page.getByText("Models, budget and cost").click();
  await page.getByLabel("Seeds").fill("100");
  await page.getByRole("button", { name: "Run" }).click();
  await expect(page.getByRole("progressbar", { name: "Simulating" })).not.toHaveAttribute("value", "0");
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("button", { name: "Run" })).toBeEnabled();
  await expect(page.getByRole("main").getByRole("alert")).toHaveCount(0);
});
