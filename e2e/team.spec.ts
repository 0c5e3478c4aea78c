import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { CLI } from "#lib/testing/server.ts";
import { answer, expect, expectAccessible, marketCsv, shownSample, test } from "./fixtures.ts";

const PASSWORD = "a long enough password";
const emailOf = (name) => `${name}@example.com`;
const button = (page, name) => page.getByRole("button", { name });
const tab = (page, name) => page.getByRole("navigation", { name: "Main" }).getByRole("link", { name });

function accounts(server, ...words) {
  const options = ["--data", server.data, "--url", server.url];
  return execFileSync(process.execPath, [CLI, ...options, "accounts", ...words], { encoding: "utf8" });
}

async function join(page, printed) {
  await page.goto(/http\S+/.exec(printed)[0]);
  await page.getByLabel("New password").fill(PASSWORD);
  await button(page, "Save it and sign in").click();
  await expect(page.getByTitle("Your account")).toBeVisible();
}

async function signIn(page, name) {
  await page.getByLabel("Email address").fill(emailOf(name));
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Sign in").click();
  await expect(page.getByTitle("Your account")).toHaveText(name);
}

/** Answers with each key in turn, and returns the samples. */
async function label(page, id, keys) {
  await page.goto(`/projects/${id}`);
  const samples = [];
  for (const key of keys) samples.push(await answer(page, key));
  await expect(page.getByText("All saved")).toBeVisible();
  return samples;
}

test("an owner brings in two analysts, who label blind, and settles where they differ", async ({
  page,
  server,
  browser,
}) => {
  test.slow();
  const { id } = await server.projectOn(marketCsv);
  await page.goto(`/projects/${id}/settings`);
  await expect(tab(page, "Review")).toBeVisible();
  await expect(page.getByText(/^(Team|Members|Sign in)$/)).toHaveCount(0);

  await join(page, accounts(server, "invite", emailOf("owner"), "--name", "owner"));
  await tab(page, "People").click();
  const analysts = [];
  for (const name of ["analyst-1", "analyst-2"]) {
    await page.getByLabel("Name", { exact: true }).fill(name);
    await page.getByLabel("Email address").fill(emailOf(name));
    await button(page, "Make an invitation").click();
    analysts.push(await browser.newPage({ baseURL: server.url }));
    await join(analysts.at(-1), await page.getByRole("textbox", { name: `Link for ${name}` }).inputValue());
    await page.keyboard.press("Escape");
  }
  await page.goto(`/projects/${id}/settings`);
  for (const name of ["analyst-1", "analyst-2"]) await page.getByLabel(name).selectOption("analyst");
  await tab(page, "Team").click();
  await page.getByLabel("Samples shared").fill("100");
  await page.getByLabel("Analysts for each").fill("2");
  await button(page, "Save the overlap").click();
  await expect(page.getByText("Saved.", { exact: true })).toBeVisible();

  const [first, second] = analysts;
  const samples = await label(first, id, "1212121212");
  expect(await label(second, id, "1312121214")).toEqual(samples);
  await expect(second.getByRole("navigation", { name: "Main" }).getByRole("link")).toHaveText([
    "Label",
    "Explore",
    "Review",
  ]);
  await second.goto(`/projects/${id}/team/disputes`);
  await expect(second).toHaveURL(`/projects/${id}`);
  await Promise.all(analysts.map((each) => each.close()));

  await page.reload();
  // They agree on 8 of 10, where chance gives 4: (0.8 - 0.4) / (1 - 0.4).
  await expect(page.getByRole("row", { name: "analyst-1 and analyst-2" })).toContainText(/10\s*80%\s*0\.67/);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Settle disputes" }).click();
  expect(await shownSample(page)).toBe(samples[1]);
  const cards = page.getByRole("list", { name: "Answers" }).getByRole("listitem");
  await expect(cards).toHaveText([/analyst-1.*trending down/, /analyst-2.*ranging/, /Consensus/]);
  await page.keyboard.press("n");
  await page.keyboard.type("Lower highs, 1 after 1.\n");
  await expect(page.getByRole("article")).toContainText("Lower highs, 1 after 1.");
  await expectAccessible(page);
  await answer(page, "4");
  await page.keyboard.press("z");
  await expect(page.locator("[data-sample]")).toHaveAttribute("data-sample", samples[1]);
  await answer(page, "2");
  await button(page, "Settled 1").click();
  await expect(cards.last()).toHaveText(/Settled by owner.*trending down/);
  await expect(page.getByText("All saved")).toBeVisible();

  await tab(page, "Export").click();
  await page.getByLabel("Rows").selectOption("Every answer");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download").first().click(),
  ]);
  const rows = readFileSync(await download.path(), "utf8")
    .split("\n")
    .filter((row) => row.includes(samples[1]));
  expect(rows).toEqual(
    [/trending down.*analyst-1/, /ranging.*analyst-2/, /trending down.*true.*owner/].map((row) =>
      expect.stringMatching(row),
    ),
  );
});

test("an unsent answer waits in a shared browser for its own author", async ({ page, server }) => {
  const { id } = await server.projectOn(marketCsv);
  for (const name of ["owner", "colleague"])
    await join(page, accounts(server, "invite", emailOf(name), "--name", name, "--role", "administrator"));
  const authors = async () =>
    (await (await page.request.get(`/api/projects/${id}/log`)).json()).entries.map(({ analyst }) => analyst);
  const switchTo = async (name) => {
    await page.context().clearCookies();
    await page.reload();
    await expect(page.getByText("Unsent answers are kept")).toBeVisible();
    await page.unrouteAll();
    await signIn(page, name);
  };
  await page.goto(`/projects/${id}`);
  await page.route("**/labels", (route) => route.abort());
  await answer(page, "1");

  await switchTo("owner");
  await answer(page, "2");
  await expect.poll(authors).toEqual(["owner"]);
  await switchTo("colleague");
  await expect.poll(authors).toEqual(["owner", "colleague"]);
});
