import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { DAY, MINUTE } from "#lib/market/time.ts";
import { useEmptyDataFolder } from "#lib/testing/data-folder.ts";
import { Client, emailOf, joined, PASSWORD, tokenOfLink, withToken } from "#lib/testing/desk.ts";
import * as api from "./endpoints/accounts.ts";
import { packProject, startExport, unpackProject } from "./endpoints/exports.ts";
import { startImport, upload } from "./endpoints/imports.ts";
import { getJob } from "./endpoints/jobs.ts";
import { recordLabel, takeSamples } from "./endpoints/labelling.ts";
import { getProject, health, listProjects } from "./endpoints/projects.ts";
import { readLog } from "./endpoints/review.ts";
import { deleteSeries } from "./endpoints/series.ts";

vi.setConfig({ testTimeout: 60_000 });
beforeEach(useEmptyDataFolder);
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

const statusOf = async (client, endpoint = listProjects, input = {}) =>
  (await client.request(endpoint, input)).status;
const signIn = (name, password, client = new Client()) =>
  statusOf(client, api.signIn, { body: { email: emailOf(name), password } });
const skipTime = (ms) => vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + ms });

async function labelOne(client, id) {
  const [sample] = (await client.call(takeSamples, { id, body: {} })).samples;
  await client.call(recordLabel, {
    id,
    body: { id: crypto.randomUUID(), sampleId: sample.id, classCode: 0 },
  });
}

test("a laptop needs no account, nobody can make the first over HTTP, and the first has the labels so far", async () => {
  const local = new Client();
  const { id } = await local.newProject();
  await labelOne(local, id);
  expect(await statusOf(local, api.invite, { body: { name: "first", email: emailOf("first") } })).toBe(403);

  const first = await joined("first");
  expect(await statusOf(local)).toBe(401);
  expect((await first.call(api.whoami, {})).me).toMatchObject({
    role: "administrator",
    projects: { [id]: "owner" },
  });
  expect((await first.call(readLog, { id })).entries).toMatchObject([{ analyst: "first" }]);
});

test("a public address lets nobody in without an account, and answers only to its own name", async () => {
  vi.stubEnv("CANDLEMARK_PUBLIC_URL", "https://desk.example.com");
  expect(await statusOf(new Client())).toBe(401);
  for (const [headers, status] of [
    [{ host: "desk.example.com", origin: "https://desk.example.com" }, 200],
    [{ host: "192.0.2.1:3000" }, 200],
    [{ host: "other.example.com" }, 403],
    [{ host: "desk.example.com", origin: "https://other.example.com" }, 403],
  ]) {
    expect(await statusOf(new Client(headers), health)).toBe(status);
  }
  await joined("first");
  const response = await new Client().request(api.signIn, {
    body: { email: " First@Example.com", password: PASSWORD },
  });
  expect(response.headers.get("set-cookie")).toMatch(/HttpOnly; Secure; SameSite=Lax/);
});

test("a link works once, for three days, until a newer one is made", async () => {
  const admin = await joined("admin");
  const choose = ({ link }, newPassword = PASSWORD) =>
    statusOf(new Client(), api.choosePassword, { body: { token: tokenOfLink(link), newPassword } });
  const invited = await admin.call(api.invite, { body: { name: "b", email: emailOf("b") } });
  const relink = () => admin.call(api.createPasswordLink, { id: invited.id });
  const newer = await relink();
  expect([
    await choose(invited),
    await choose(newer, "short"),
    await choose(newer),
    await choose(newer),
  ]).toEqual([400, 400, 200, 400]);
  const late = await relink();
  skipTime(3 * DAY + MINUTE);
  expect(await choose(late)).toBe(400);
});

test("a name signs labels, so it is nobody else's in any letter case", async () => {
  const admin = await joined("admin");
  const invite = (name) => statusOf(admin, api.invite, { body: { name, email: emailOf("other") } });
  expect([await invite("Admin"), await invite("local")]).toEqual([409, 400]);
});

test("changing or resetting a password signs the other browsers out", async () => {
  const here = await joined("a");
  const there = new Client();
  await signIn("a", PASSWORD, there);
  const change = (password) =>
    statusOf(here, api.changePassword, { body: { password, newPassword: "another long password" } });
  expect([await change("wrong"), await statusOf(there), await change(PASSWORD)]).toEqual([400, 200, 200]);
  expect([await statusOf(here), await statusOf(there), await signIn("a", PASSWORD)]).toEqual([200, 401, 401]);

  const { link } = await here.call(api.createPasswordLink, { id: here.id });
  await there.call(api.choosePassword, { body: { token: tokenOfLink(link), newPassword: PASSWORD } });
  expect([await statusOf(here), await statusOf(there)]).toEqual([401, 200]);
});

test("a session ends at sign-out, or after a week without a visit", async () => {
  const [visitor, absent, leaver] = [await joined("a"), await joined("b"), await joined("c")];
  const copy = new Client(leaver.headers);
  await leaver.call(api.signOut, {});
  expect(await statusOf(copy)).toBe(401);
  skipTime(5 * DAY);
  await visitor.call(api.whoami, {});
  skipTime(5 * DAY);
  expect([await statusOf(visitor), await statusOf(absent)]).toEqual([200, 401]);
});

test("five wrong passwords, even at once, shut an address out for a quarter of an hour", async () => {
  await joined("a");
  const from = (address) => new Client({ "x-forwarded-for": address });
  const burst = await Promise.all(Array.from({ length: 8 }, () => signIn("a", "wrong", from("192.0.2.1"))));
  expect(burst.toSorted((a, b) => a - b)).toEqual([401, 401, 401, 401, 401, 429, 429, 429]);
  expect(await signIn("a", PASSWORD, from("192.0.2.1"))).toBe(429);
  expect(await signIn("a", PASSWORD, from("192.0.2.2"))).toBe(200);
  skipTime(15 * MINUTE);
  expect(await signIn("a", PASSWORD, from("192.0.2.1"))).toBe(200);
});

test("a revoked token and a disabled account stop at once, but the last administrator stays", async () => {
  const [admin, member] = [await joined("admin"), await joined("b")];
  const { id, secret } = await member.call(api.createToken, { body: { name: "script" } });
  const [script, other] = [new Client({ authorization: `Bearer ${secret}` }), await withToken(member.id)];
  expect([await statusOf(admin, api.revokeToken, { id }), await statusOf(script)]).toEqual([404, 200]);
  await member.call(api.revokeToken, { id });
  expect([await statusOf(script), await statusOf(other)]).toEqual([401, 200]);

  const disable = (who, disabled) => statusOf(admin, api.changeAccount, { id: who.id, body: { disabled } });
  await disable(member, true);
  expect([await statusOf(member), await statusOf(other), await signIn("b", PASSWORD)]).toEqual([
    401, 401, 401,
  ]);
  await disable(member, false);
  expect([await statusOf(other), await signIn("b", PASSWORD), await disable(admin, true)]).toEqual([
    401, 200, 409,
  ]);
});

test("what one account wrote is not accepted under another's session", async () => {
  const [a, b] = [await joined("a"), await joined("b")];
  expect(await statusOf(new Client({ ...b.headers, "Candlemark-Author": a.id }))).toBe(401);
});

test("projects, jobs and uploads belong to whoever began them, and roles stay out of a project file", async () => {
  await joined("admin");
  const [one, two] = [await joined("one", "manager"), await joined("two", "manager")];
  const { id, series } = await one.newProject();
  const analyst = await one.addMember(id, "analyst", "analyst");
  const { jobId } = await one.call(startExport, { id, body: {} });
  await expect
    .poll(async () => (await one.call(getJob, { id: jobId })).state, { timeout: 30_000 })
    .toBe("done");
  const file = await one.call(upload, { query: { name: "a.csv" } }, { body: "time" });
  expect((await two.call(listProjects, {})).projects).toEqual([]);
  expect(await statusOf(two, getJob, { id: jobId })).toBe(403);
  expect(await statusOf(two, startImport, { body: { files: [file], settings: {} } })).toBe(403);
  expect(await statusOf(two, deleteSeries, { id: series[0].id, query: { projects: id } })).toBe(403);
  expect(await statusOf(one, api.changeRole, { id, body: { email: emailOf("one"), role: null } })).toBe(409);

  const packed = Buffer.from(await (await one.request(packProject, { id })).arrayBuffer());
  expect([packed.includes(analyst.id), packed.includes("@example.com")]).toEqual([false, false]);
  const copy = await two.call(unpackProject, {}, { body: packed });
  expect([await statusOf(two, getProject, copy), await statusOf(analyst, getProject, copy)]).toEqual([
    200, 403,
  ]);
});
