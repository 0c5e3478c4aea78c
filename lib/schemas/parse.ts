import type { z } from "zod";
import { UserError } from "#lib/errors.ts";

const MOST_ISSUES = 5;

/** Checks input from outside. A refusal names each field at fault. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(input);
  if (!error) return data;
  const issues = error.issues
    .slice(0, MOST_ISSUES)
    .map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message));
  throw new UserError("invalid", `${issues.join(". ")}.`);
}
