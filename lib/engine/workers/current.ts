import { singleton } from "#lib/singleton.ts";
import type { Workers } from "./workers.ts";

/** Set in a server or a worker on PostgreSQL. Every other process runs its own rounds and jobs. */
export const current = singleton("workers", (): { workers?: Workers } => ({}));
