import { ATR, BollingerBands, EMA, RSI, SMA } from "trading-signals";
import type { Candle } from "#lib/market/candles.ts";
import type { Indicator } from "#lib/schemas/explorer.ts";

/** A value for each candle, or null where the series is too young to have one. */
export type Line = (number | null)[];

/** After this many periods, where a smoothed average started moves it by a few millionths. */
const PERIODS_TO_FORGET = 12;

/** How many earlier candles make the indicators what they would be from the start of the series. */
export function warmUpOf(indicators: readonly Indicator[]): number {
  const needs = indicators.map(({ name, period }) =>
    name === "sma" || name === "bollinger" ? period : PERIODS_TO_FORGET * period,
  );
  return Math.max(0, ...needs);
}

export function linesOf({ name, period }: Indicator, candles: readonly Candle[]): Line[] {
  const closes = candles.map(({ close }) => close);
  switch (name) {
    case "sma":
      return [new SMA(period).updates(closes)];
    case "ema":
      return [new EMA(period).updates(closes).fill(null, 0, period - 1)];
    case "rsi":
      return [new RSI(period).updates(closes)];
    case "atr":
      return [new ATR(period).updates(candles)];
    case "bollinger": {
      const bands = new BollingerBands(period).updates(closes);
      return (["middle", "upper", "lower"] as const).map((part) => bands.map((band) => band?.[part] ?? null));
    }
  }
}
