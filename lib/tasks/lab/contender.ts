import { countBefore } from "#lib/market/time.ts";
import type { Fitting } from "#lib/schemas/fitting.ts";
import type { Dataset } from "../dataset.ts";
import { frameOf, spreadWindows } from "../frame.ts";
import { fadeBetween } from "../recency.ts";
import { fitWindowModel } from "../window-learner.ts";
import type { Answers } from "./answers.ts";
import type { Contender } from "./nested.ts";

const REFERENCE_WINDOWS = 1000;

/** Fits a variant as the project would, but with scaling and class shares from each fold's own training period. */
export function contenderOf(
  dataset: Dataset,
  variant: Fitting,
  overrides: Answers["overrides"],
  onFit: () => void,
): Contender {
  const { project, markets } = dataset;
  const settings = { ...dataset.learnerSettings({ ...project.settings, ...variant }), ...overrides };
  return ({ training, since, opens }) => {
    onFit();
    const period = frameOf(markets, project.window, 0, opens).train.map(({ first, last }, market) => ({
      first: Math.max(first, countBefore(markets[market].candles.time, since)),
      last,
    }));
    const latest = Math.max(...training.map(({ end }) => end));
    const faded = training.map((label) => ({
      ...label,
      weight: fadeBetween(label.end, latest, project.settings.halfLifeDays),
    }));
    return fitWindowModel(markets, settings, faded, spreadWindows(period, REFERENCE_WINDOWS), project.seed);
  };
}
