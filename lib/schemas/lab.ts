import { z } from "zod";
import { IsoTime } from "./fields.ts";
import { Fitting } from "./fitting.ts";
import { MAX_CLASSES } from "./project.ts";
import { ForwardReturns, OwnLabels } from "./simulation.ts";

const MOST_VARIANTS = 24;

export const ComparisonRequest = z.object({
  answers: z.discriminatedUnion("kind", [OwnLabels, ForwardReturns]).default({ kind: "labels" }),
  /** What a variant leaves out comes from the project. */
  variants: z.array(Fitting.partial()).min(1, "Choose at least one model").max(MOST_VARIANTS),
  folds: z.int().min(2).max(20).default(5),
  scheme: z.enum(["anchored", "rolling"]).default("anchored"),
  /** How many times to repeat it all on shuffled labels. Fewer than 19 could never reach 5%. */
  shuffles: z.literal([0, 19, 99]).default(0),
});
export type ComparisonRequest = z.infer<typeof ComparisonRequest>;

export const Position = z.enum(["long", "flat", "short"]);
export type Position = z.infer<typeof Position>;

export function usualPosition(className: string): Position {
  const name = className.toLowerCase();
  return name === "buy" ? "long" : name === "sell" ? "short" : "flat";
}

export const WorthRequest = z.object({
  seriesId: z.string(),
  /** The candles that a forward return spans. */
  horizon: z.int().min(1).max(10_000).default(12),
  /** A share of the value traded, paid on entering and again on leaving. */
  cost: z.number().min(0).max(0.1).default(0.0005),
  /** By class code. Otherwise buy is long, sell is short and the rest are flat. */
  positions: z.record(z.string(), Position).default({}),
});
export type WorthRequest = z.infer<typeof WorthRequest>;

export const ClusterQuery = z.object({
  seriesId: z.string(),
  count: z.coerce.number().int().min(2).max(MAX_CLASSES).default(6),
});
export type ClusterQuery = z.infer<typeof ClusterQuery>;

export const ExplanationQuery = z.object({
  seriesId: z.string(),
  /** The open of the window's last candle. Without it, the latest. */
  time: IsoTime.optional(),
});
export type ExplanationQuery = z.infer<typeof ExplanationQuery>;
