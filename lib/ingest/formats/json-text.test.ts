import { expect, test } from "vitest";
import { tidyJson } from "./json-text.ts";

test("NaN becomes null, except inside text", () => {
  const json = String.raw`{"note": "a: NaN, \"b\": -Infinity]", "x": [NaN, -Infinity]}`;
  expect(JSON.parse(tidyJson(json))).toEqual({ note: 'a: NaN, "b": -Infinity]', x: [null, null] });
});
