import { UserError } from "#lib/errors.ts";

/** An entry of a registry, as forms and help list it. */
export interface Named {
  name: string;
  summary: string;
}

export function findNamed<T extends Named>(registry: readonly T[], name: string, kind: string): T {
  const found = registry.find((entry) => entry.name === name);
  if (found) return found;
  const valid = registry.map((entry) => entry.name).join(", ");
  throw new UserError("invalid", `There is no ${kind} named "${name}". Choose from: ${valid}.`);
}
