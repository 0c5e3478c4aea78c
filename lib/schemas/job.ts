import type { ErrorCode } from "#lib/errors.ts";

export interface Job<Result = unknown> {
  id: string;
  kind: string;
  state: "running" | "done" | "failed" | "cancelled";
  progress: number;
  result: Result | null;
  error: { code: ErrorCode | "internal"; message: string } | null;
}
