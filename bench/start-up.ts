/** Times starting, and the first sight of each page, on the production build: `node bench/start-up.ts`. */
import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { recordLabel, takeSamples } from "#lib/api/endpoints/labelling.ts";
import { openDemo } from "#lib/api/endpoints/projects.ts";
import { CLI, TestServer } from "#lib/testing/server.ts";
import { launchOptions } from "../scripts/browser.ts";
import { timed } from "./measure.ts";

const LABELS = 300;

const results: Record<string, number> = {};
const time = async (name: string, work: () => unknown): Promise<void> => {
  results[name] = Math.round(await timed(work));
};

await time("candlemark --help", () => execFileSync(process.execPath, [CLI, "--help"]));
await using server = new TestServer();
await time("start on an empty folder", () => server.start());
await using browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
const demo = page.getByRole("button", { name: "Open the demo" });
await time("first page", () => page.goto(server.url).then(() => demo.waitFor()));
await time("the demo's first sample", () => demo.click().then(() => page.waitForSelector("[data-sample]")));
await page.goto("about:blank");

const { id, classes } = await server.call(openDemo, {});
for (let count = 0; count < LABELS; count++) {
  const [sample] = (await server.call(takeSamples, { id, body: {} })).samples;
  const { name } = classes[new Date(sample.end!).getUTCFullYear() % classes.length];
  await server.call(recordLabel, { id, body: { id: crypto.randomUUID(), sampleId: sample.id, class: name } });
}
await server.kill();
await time("start again", () => server.start());
const signs = {
  "": "[data-sample]",
  labels: "tbody tr",
  progress: ".recharts-surface",
  explore: "text=uncertain",
  inbox: "figure",
  export: "text=Download",
};
for (const [name, sign] of Object.entries(signs)) {
  const url = `${server.url}/projects/${id}/${name}`;
  await time(`open /${name}`, () => page.goto(url).then(() => page.waitForSelector(sign)));
}
await time("candlemark export, candles", () =>
  execFileSync(process.execPath, [
    CLI,
    "--data",
    server.data,
    "export",
    id,
    "--table",
    "candles",
    "--out",
    `${server.data}/out.csv`,
  ]),
);
console.table(results);
console.log(`Milliseconds. The pages are of the demo with ${LABELS} labels.`);
