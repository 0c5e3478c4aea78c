import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { shareNext } from "./share-next.ts";

test("those who ask during a run share one more, which a failure does not spoil", async () => {
  let runs = 0;
  const ask = () =>
    shareNext("key", async () => {
      const run = ++runs;
      await sleep(5);
      if (run === 1) throw new Error("first");
      return run;
    }).catch(({ message }) => message);
  const first = ask();
  await Promise.resolve();
  expect(await Promise.all([first, ask(), ask(), ask()])).toEqual(["first", 2, 2, 2]);
  expect(await ask()).toBe(3);
});
