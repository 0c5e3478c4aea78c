import { UserError } from "#lib/errors.ts";
import { spreadRows } from "#lib/learning/matrix.ts";
import type { EpochMs } from "#lib/market/time.ts";
import { usualPosition, type WorthRequest } from "#lib/schemas/lab.ts";
import type { LabelClass } from "#lib/schemas/project.ts";
import type { Dataset } from "../dataset.ts";
import { predictRows, walkForward } from "../predictions.ts";
import { backtest, type Performance } from "./backtest.ts";
import { classWorth, type ClassWorth } from "./class-worth.ts";
import { stepReturns } from "./returns.ts";

const POINTS = 600;
const directions = { long: 1, flat: 0, short: -1 };

export interface Worth {
  request: WorthRequest;
  /** The first and last candles with a prediction. */
  from: EpochMs;
  to: EpochMs;
  classes: (ClassWorth & Pick<LabelClass, "code" | "name" | "colour">)[];
  all: ClassWorth;
  /** Candles on which nothing could be traded, since a price was at or below zero. */
  unpriced: number;
  strategy: Performance;
  buyAndHold: Performance;
  equity: { time: EpochMs; strategy: number; buyAndHold: number }[];
}

/** What followed each walk-forward class on one series, and what trading on the classes would have made. */
export function worthOf(dataset: Dataset, request: WorthRequest, onProgress: (share: number) => void): Worth {
  const { project } = dataset;
  const market = dataset.marketNamed(request.seriesId);
  const { classIndex } = predictRows(dataset, walkForward(dataset, false), onProgress)[market];
  const { time } = dataset.markets[market].candles;
  const first = classIndex.findIndex((index) => index >= 0);
  // The last two candles have no next open to enter at, or none to leave at.
  const end = time.length - 2;
  if (first < 0 || first >= end) {
    throw new UserError(
      "invalid",
      "No candle of this series has a walk-forward class yet. Those begin after five labels given without hindsight, so label some more samples.",
    );
  }
  const classes = classIndex.subarray(first, end);
  const steps = stepReturns(dataset.markets[market]).subarray(first, end);
  const worth = classWorth(classes, steps, { classCount: project.classes.length, horizon: request.horizon });

  const held = project.classes.map(({ code, name }) => request.positions[code] ?? usualPosition(name));
  const trade = (position: (index: number) => number): ReturnType<typeof backtest> =>
    backtest(classes.map(position), steps, request.cost);
  const [strategy, buyAndHold] = [trade((index) => directions[held[index]]), trade(() => 1)];
  const shown = [...new Set([...spreadRows(classes.length, POINTS), classes.length - 1])];
  return {
    request,
    from: time[first],
    to: time[end - 1],
    classes: project.classes.map(({ code, name, colour }, i) => ({
      code,
      name,
      colour,
      ...worth.classes[i],
    })),
    all: worth.all,
    unpriced: steps.filter(Number.isNaN).length,
    strategy: strategy.performance,
    buyAndHold: buyAndHold.performance,
    equity: [
      { time: time[first + 1], strategy: 1, buyAndHold: 1 },
      ...shown.map((at) => ({
        time: time[first + at + 2],
        strategy: strategy.equity[at],
        buyAndHold: buyAndHold.equity[at],
      })),
    ],
  };
}
