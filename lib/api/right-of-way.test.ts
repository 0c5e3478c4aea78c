import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { RightOfWay } from "./right-of-way.ts";

test("a save overtakes the requests that have not begun, and its failure holds nobody up", async () => {
  const way = new RightOfWay();
  const order = [];
  const reads = ["first", "second"].map((name) => way.giveWay(async () => order.push(name)));
  const save = way.goFirst(async () => {
    await nextTurn();
    await nextTurn();
    order.push("save");
    throw new Error("refused");
  });
  await expect(save).rejects.toThrow("refused");
  await Promise.all(reads);
  expect(order).toEqual(["save", "first", "second"]);
});

test("neither a save nor a request that never ends blocks the others", async () => {
  const way = new RightOfWay();
  const never = () => new Promise(() => {});
  void way.goFirst(never);
  void way.giveWay(never);
  expect(await way.giveWay(async () => "answered")).toBe("answered");
});
