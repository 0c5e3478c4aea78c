import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { shareNext } from "./share-next.ts";

test("calls during a run share the next one, even if that run fails", async () => {
  let runs = 0;
  const run = shareNext(async () => {
    const number = ++runs;
    await sleep(20);
    if (number === 1) throw new Error("first");
    return number;
  });
  const first = run();
  await sleep(0);
  expect(await Promise.all([run(), run(), run()])).toEqual([2, 2, 2]);
  await expect(first).rejects.toThrow("first");
  expect(await run()).toBe(3);
});
