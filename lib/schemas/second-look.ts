import { z } from "zod";

export const Doubt = z.enum(["likely-wrong", "unsure", "redefined", "stale"]);
export type Doubt = z.infer<typeof Doubt>;

export const SecondLookRequest = z.object({ doubt: Doubt, count: z.int().min(1).max(500).default(30) });
export type SecondLookRequest = z.infer<typeof SecondLookRequest>;
