import { z } from "zod";
import { IsoTime } from "./fields.ts";

export const LONGEST_PERIOD = 400;
export const MOST_INDICATORS = 12;

export const Indicator = z.object({
  name: z.enum(["sma", "ema", "bollinger", "rsi", "atr"]),
  period: z.coerce.number<string>().int().min(2).max(LONGEST_PERIOD),
});
export type Indicator = z.infer<typeof Indicator>;

const timeframe = z.coerce.number<number>().int().positive();

export const BarsQuery = z.object({
  seriesId: z.string(),
  /** In milliseconds. */
  timeframe,
  around: IsoTime,
  /** Such as `sma:50,rsi:14`. */
  indicators: z
    .string()
    .default("")
    .transform((text) =>
      (text ? text.split(",") : []).map((each) => ({ name: each.split(":")[0], period: each.split(":")[1] })),
    )
    .pipe(z.array(Indicator.extend({ name: z.string().pipe(Indicator.shape.name) })).max(MOST_INDICATORS)),
});
export type BarsQuery = z.infer<typeof BarsQuery>;

export const RangeQuery = z.object({ seriesId: z.string(), start: IsoTime, end: IsoTime });

export const OpinionsQuery = RangeQuery.extend({ timeframe });
export type OpinionsQuery = z.infer<typeof OpinionsQuery>;
