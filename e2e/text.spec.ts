import { strFromU8, unzipSync } from "fflate";
import { exportTable, snapshotFile } from "#lib/api/endpoints/exports.ts";
import { recordLabel, takeSamples } from "#lib/api/endpoints/labelling.ts";
import { expect, exportedRows, marketCsv, test } from "./fixtures.ts";

const awkward = (tag) => `=1+${tag}"<img src=x id=markup>',\r\n*/ %s 日本`;
const pages = ["", "explore", "labels", "progress", "inbox", "lab", "lab/model", "settings", "export"];

test("markup, formulas, quotes and newlines stay text in every page, header and export", async ({
  server,
  page,
}) => {
  const classes = ["a", "b"].map((tag) => ({ name: awkward(tag), definition: awkward("definition") }));
  const { id, series } = await server.projectOn(
    marketCsv,
    { name: awkward("project"), classes },
    awkward("symbol"),
  );
  for (const [index, sample] of (
    await server.call(takeSamples, { id, body: { count: 12 } })
  ).samples.entries()) {
    const body = {
      id: crypto.randomUUID(),
      sampleId: sample.id,
      class: classes[index % 2].name,
      note: awkward("note"),
    };
    await server.call(recordLabel, { id, body });
  }

  for (const path of [
    "/",
    "/series",
    `/series/${series[0].id}`,
    "/projects/new",
    ...pages.map((each) => `/projects/${id}/${each}`),
  ]) {
    await page.goto(path);
    await expect(page.locator("main")).toContainText(/\w/);
    await expect(page.locator("body")).toContainText("<img src=x id=markup>");
    await expect(page.locator("#markup")).toHaveCount(0);
  }
  await page.getByRole("button", { name: "New snapshot" }).click();
  await page.getByLabel("Name", { exact: true }).fill('../=1"<img src=x id=markup>');
  await page.getByRole("button", { name: "Freeze" }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "../=1" }).click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^[\p{L}\p{N}.-]+\.zip$/u);
  const frozen = await server.request(snapshotFile, { id, snapshot: '../=1"<img src=x id=markup>' });
  const manifest = JSON.parse(strFromU8(unzipSync(await frozen.bytes())["manifest.json"]));
  expect(manifest.project.name).toBe(awkward("project"));

  const [row] = await exportedRows(server, id);
  expect(row).toMatchObject({
    symbol: `'${awkward("symbol")}`,
    note: `'${awkward("note")}`,
    class: expect.stringMatching(/^'=1/),
  });
  const lines = await server.request(exportTable, { id, query: { format: "jsonl" } });
  expect(lines.headers.get("content-disposition")).toMatch(
    /^attachment; filename="[\w.-]+"; filename\*=UTF-8''[\w.%-]+$/,
  );
  expect(JSON.parse((await lines.text()).split("\n")[0])).toMatchObject({
    symbol: awkward("symbol"),
    note: awkward("note"),
  });
});
