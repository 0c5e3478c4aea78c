import { z } from "zod";
import type { EpochMs } from "#lib/market/time.ts";

export const LONGEST_COMMENT = 10_000;

export const NewComment = z.object({ id: z.guid(), text: z.string().trim().min(1).max(LONGEST_COMMENT) });
export type NewComment = z.infer<typeof NewComment>;

export interface Comment extends NewComment {
  author: string;
  createdAt: EpochMs;
}
