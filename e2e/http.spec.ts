import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { recordLabel, takeSamples } from "#lib/api/endpoints/labelling.ts";
import { changeProject, createProject, listProjects, openDemo } from "#lib/api/endpoints/projects.ts";
import { CLI } from "#lib/testing/server.ts";
import { expect, exportedRows, marketCsv, test } from "./fixtures.ts";

test("a script labels by class name, even after the class was renamed", async ({ server }) => {
  const { id } = await server.projectOn(marketCsv, {
    classes: [{ name: "up" }, { name: "down" }],
    window: 24,
  });
  const { samples } = await server.call(takeSamples, { id, body: { count: 10 } });
  expect(samples.map((sample) => Object.keys(sample).join())).toEqual(
    Array(10).fill("id,seriesId,start,end"),
  );
  await server.call(changeProject, { id, body: { classes: [{ code: 0, name: "bull" }, { name: "down" }] } });
  const [{ id: sampleId, start, end }] = samples;
  await server.call(recordLabel, { id, body: { id: crypto.randomUUID(), sampleId, class: "up" } });
  const known_at = new Date(Date.parse(end) + 3_600_000).toISOString();
  expect(await exportedRows(server, id)).toMatchObject([
    { id: sampleId, start, end, known_at, class: "bull" },
  ]);
});

test("bad requests get a 4xx that says what is wrong", async ({ server }) => {
  const { id, series } = await server.projectOn(marketCsv);
  const [sample] = (await server.call(takeSamples, { id, body: {} })).samples;
  const label = { id: crypto.randomUUID(), sampleId: sample.id, class: "ranging" };
  const project = { name: "p", seriesIds: [series[0].id] };
  const refusals: [Promise<Response>, number, string][] = [
    [server.request(recordLabel, { id, body: { ...label, class: "sideways" } }), 400, '"trending up"'],
    [server.request(recordLabel, { id, body: { ...label, sampleId: "x" } }), 404, "no sample"],
    [server.request(recordLabel, { id }, { body: "{" }), 400, "not JSON"],
    [server.request(takeSamples, { id: "x", body: {} }), 404, "no project"],
    [server.request(createProject, { body: { ...project, window: 0 } }), 400, "window"],
    [
      server.request(createProject, { body: { ...project, classes: [{ name: "a" }, { name: "A" }] } }),
      400,
      "Two classes",
    ],
    [server.request(changeProject, { id, body: { settings: { strategy: "best" } } }), 400, "margin"],
    [fetch(`${server.url}/api/nothing`), 404, "no endpoint"],
  ];
  for (const [pending, status, words] of refusals) {
    const response = await pending;
    const error = { code: expect.any(String), message: expect.stringContaining(words) };
    expect([response.status, await response.json()]).toEqual([status, { error }]);
  }
});

test("a foreign Host and a cross-site write are refused", async ({ server }) => {
  for (const path of ["/", "/api/projects"]) {
    const [response] = await once(
      get(server.url + path, { headers: { host: "localhost.example" } }),
      "response",
    );
    expect(response.resume().statusCode).toBe(403);
  }
  const foreign = [
    { origin: "http://example.test" },
    { origin: "http://127.0.0.1:1" },
    { origin: "null" },
    { "sec-fetch-site": "cross-site" },
  ];
  for (const headers of foreign) expect((await server.request(openDemo, {}, { headers })).status).toBe(403);
  expect(await server.call(listProjects, {}, { headers: { origin: server.url } })).toEqual({ projects: [] });
});

test("the server listens on loopback alone, and explains a taken port", ({ server }) => {
  const serve = (...flags: string[]) =>
    spawnSync(process.execPath, [CLI, "--data", server.data, ...flags], { encoding: "utf8" });
  expect(new URL(server.url).hostname).toBe("127.0.0.1");
  expect(serve("--host", "0.0.0.0")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("only on loopback"),
  });
  expect(serve("--port", new URL(server.url).port)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--port"),
  });
});
