import { TestPostgres } from "./postgres.ts";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  export interface ProvidedContext {
    /** Undefined in the tests that run on SQLite. */
    postgres: string | undefined;
  }
}

/** Vitest's global set-up: one server for all the tests that run on PostgreSQL. */
export default async function setUp(project: TestProject): Promise<() => Promise<void>> {
  const postgres = await new TestPostgres().start();
  project.provide("postgres", postgres.url);
  return () => postgres[Symbol.asyncDispose]();
}
