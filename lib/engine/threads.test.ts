import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, test } from "vitest";
import { Thread } from "./threads.ts";

const source = `
  import { answerCalls } from ${JSON.stringify(new URL("threads.ts", import.meta.url).href)};
  let isReleased = false;
  function* untilReleased(fails) {
    while (!isReleased) yield;
    if (fails) throw new Error("at the last step");
    return "long";
  }
  answerCalls((name, fails) => (name === "long" ? untilReleased(fails) : (isReleased = true)));
`;

test("a later call is answered between the steps of a long one, whose result or failure still arrives", async () => {
  using folder = mkdtempDisposableSync(path.join(tmpdir(), "candlemark-thread-"));
  const file = path.join(folder.path, "thread.mjs");
  writeFileSync(file, source);
  const thread = new Thread(file);
  const calls = [thread.call("long", false), thread.call("long", true), thread.call("release", null)];
  expect(await Promise.allSettled(calls)).toMatchObject([
    { value: "long" },
    { reason: { message: "at the last step" } },
    { value: true },
  ]);
  await thread.stop();
});
