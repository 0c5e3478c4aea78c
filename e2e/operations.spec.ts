import { setTimeout as sleep } from "node:timers/promises";
import { test } from "@playwright/test";
import { upload } from "#lib/api/endpoints/imports.ts";
import { health, readiness } from "#lib/api/endpoints/projects.ts";
import { TestProcess } from "#lib/testing/process.ts";
import { TestServer } from "#lib/testing/server.ts";
import { expect } from "./fixtures.ts";

test("a folder has one server at a time, even after a kill", async () => {
  await using server = await new TestServer().start();
  await using second = new TestProcess();
  await expect(second.launch(["--data", server.data, "--port", "0"], /ready at/)).rejects.toThrow(
    `Candlemark is already running on ${server.data}.`,
  );
  expect(await server.call(readiness, {})).toEqual({ ready: true, workers: 1 });
  await server.kill();
  await second.launch(["--data", server.data, "--port", "0"], /ready at/);
});

test("a server that is told to stop takes no new request, and answers those under way", async () => {
  await using server = await new TestServer().start();
  const { readable, writable } = new TransformStream();
  const writer = writable.getWriter();
  const underWay = server.call(upload, { query: { name: "slow.csv" } }, { body: readable, duplex: "half" });
  await writer.write(Buffer.from("time,"));
  await server.call(health, {});
  await sleep(200);
  const stopping = server.kill("SIGTERM");
  await expect.poll(() => server.call(health, {}).catch(() => "refused")).toBe("refused");
  await writer.close();
  expect(await underWay).toMatchObject({ name: "slow.csv" });
  expect(await stopping).toBe(0);
});
