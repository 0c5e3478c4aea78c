import { countBefore } from "#lib/market/time.ts";
import type { Fitting } from "#lib/schemas/fitting.ts";
import { Dataset } from "../dataset.ts";
import { frameOf, spreadWindows } from "../frame.ts";
import { fitWindowModel } from "../window-learner.ts";
import type { Answers } from "./answers.ts";
import type { Contender } from "./nested.ts";

const REFERENCE_WINDOWS = 1000;

/** Fits a variant as the project would, but with scaling and class shares from each fold's own training period. */
export function contenderOf(
  { project, markets, log }: Dataset,
  variant: Fitting,
  overrides: Answers["overrides"],
  onFit: () => void,
): Contender {
  const varied = new Dataset({ ...project, settings: { ...project.settings, ...variant } }, markets, log);
  const settings = { ...varied.learnerSettings(), ...overrides };
  return ({ training, since, opens }) => {
    onFit();
    const period = frameOf(markets, project.window, 0, opens).train.map(({ first, last }, market) => ({
      first: Math.max(first, countBefore(markets[market].candles.time, since)),
      last,
    }));
    return fitWindowModel(
      markets,
      settings,
      training,
      spreadWindows(period, REFERENCE_WINDOWS),
      project.seed,
    );
  };
}
