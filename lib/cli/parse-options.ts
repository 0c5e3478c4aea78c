import type { z } from "zod";
import { UserError } from "#lib/errors.ts";

/** Checks a command's options against a schema, and names the first wrong one as it is typed. */
export function parseOptions<Schema extends z.ZodType>(schema: Schema, options: unknown): z.infer<Schema> {
  const { data, error } = schema.safeParse(options);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  const name = String(path[0]).replaceAll(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  throw new UserError("invalid", `Wrong ${name}: ${message}.`);
}
