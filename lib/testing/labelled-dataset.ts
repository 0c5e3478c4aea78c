import type { Market } from "#lib/market/candles.ts";
import type { Fitting } from "#lib/schemas/fitting.ts";
import type { TaskName } from "#lib/schemas/project.ts";
import { Dataset } from "#lib/tasks/dataset.ts";
import { logOf, projectOn } from "./datasets.ts";
import { plantedRegime } from "./markets.ts";

const LABEL_EVERY = 13;

/** What each task calls a planted regime. */
const answers: Partial<Record<TaskName, Record<string, string>>> = {
  regime: {},
  event: {
    "trending up": "short squeeze",
    "trending down": "flash crash",
    ranging: "none",
    volatile: "none",
  },
  score: { "trending up": "2", "trending down": "-2", ranging: "0", volatile: "0" },
};

/** A project on a synthetic market, labelled throughout with the planted regimes. */
export function labelledDataset(market: Market, task: TaskName, fitting: Partial<Fitting> = {}): Dataset {
  const project = projectOn([market], task);
  const labels = [];
  for (let last = project.window; last < market.candles.time.length; last += LABEL_EVERY) {
    const { name } = plantedRegime(last - project.window / 2);
    labels.push({
      last,
      classCode: project.classes.find((one) => one.name === (answers[task]?.[name] ?? name))!.code,
    });
  }
  const settings = { ...project.settings, ...fitting };
  return new Dataset({ ...project, settings }, [market], logOf(market, labels));
}
