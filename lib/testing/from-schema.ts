/** Values for a JSON Schema. Most fit it, so that they get past the door, and lean on its limits. */
import * as fc from "fast-check";
import type { z } from "zod";

type Schema = z.core.JSONSchema.JSONSchema;

/** Values that mean something to the server, by a pattern for the field's name or format. */
export type Hints = [RegExp, readonly unknown[]][];

export const awkwardTexts = [
  "",
  " ",
  "__proto__",
  "constructor",
  "a\u0000b",
  "\uD800",
  "日本語 📈",
  '<img src=x onerror="1">',
  "=1+1",
  "two\r\nlines",
  "../up",
  "x".repeat(5000),
];

const NUMBERS = [0, 1, -1, 2, 7, 0.5, 1e-9, 1000, 2 ** 31, 1e13, -1e13, 2 ** 53 - 1, 1e300];
const misfits = fc.oneof(
  fc.constantFrom<unknown>(...awkwardTexts, ...NUMBERS),
  fc.jsonValue({ maxDepth: 2 }),
);

export function fromSchema(schema: Schema, hints: Hints, name = ""): fc.Arbitrary<unknown> {
  const known = hints.flatMap(([pattern, values]) => (pattern.test(schema.format ?? name) ? values : []));
  const isPlain = !schema.enum && !("const" in schema) && /string|integer|number/.test(String(schema.type));
  return fc.oneof(
    ...(isPlain && known.length > 0 ? [{ weight: 400, arbitrary: fc.constantFrom(...known) }] : []),
    { weight: 40, arbitrary: fitting(schema, hints, name) },
    { weight: 1, arbitrary: misfits },
  );
}

function fitting(schema: Schema, hints: Hints, name: string): fc.Arbitrary<unknown> {
  const within = (part: unknown, key = name): fc.Arbitrary<unknown> => fromSchema(part as Schema, hints, key);
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return fc.oneof(...choices.map((choice) => within(choice)));
  if ("const" in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  switch (schema.type) {
    case "object": {
      const { properties, required = [] } = schema;
      if (!properties) return fc.dictionary(fc.constantFrom(...awkwardTexts), misfits, { maxKeys: 1 });
      const fields = Object.entries(properties).map(([key, part]) => [key, within(part, key)] as const);
      // About two optional fields at a time: with more, one or another is always refused.
      const seldom = (field: fc.Arbitrary<unknown>): fc.Arbitrary<unknown> =>
        fc.oneof(
          { weight: 2, arbitrary: field },
          { weight: fields.length, arbitrary: fc.constant(undefined) },
        );
      return fc.record(
        Object.fromEntries(
          fields.map(([key, field]) => [key, required.includes(key) ? field : seldom(field)]),
        ),
      );
    }
    case "array":
      return fc.array(within(schema.items ?? {}), { minLength: schema.minItems, maxLength: 3 });
    case "integer":
    case "number": {
      const { minimum = -Infinity, maximum = Infinity } = schema;
      const fits = (value: number): boolean =>
        Number.isFinite(value) &&
        value >= minimum &&
        value <= maximum &&
        (schema.type === "number" || value % 1 === 0);
      return fc.constantFrom(...[minimum, maximum, ...NUMBERS].filter(fits));
    }
    case "boolean":
      return fc.boolean();
    case "string":
      return schema.format === "uuid" ? fc.uuid() : fc.oneof(fc.string(), fc.constantFrom(...awkwardTexts));
    case "null":
    case undefined:
    default:
      return fc.constant(null);
  }
}
