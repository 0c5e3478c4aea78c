import { modelsInC } from "#lib/export/c/registry.ts";
import type { ModelFacts } from "#lib/learning/models/model.ts";
import { models } from "#lib/learning/models/registry.ts";
import { strategies } from "#lib/learning/strategies/registry.ts";
import { tasks } from "#lib/tasks/registry.ts";
import type { Task } from "#lib/tasks/task.ts";

export interface Choice {
  name: string;
  summary: string;
}

/** What forms offer, read from the registries. */
export interface Catalogue {
  tasks: (Pick<Task, "name" | "title" | "summary" | "reads" | "classes" | "tables"> & {
    featureSets: Choice[];
    /** Its own, where the usual ones do not serve it. */
    models?: ModelFacts[];
  })[];
  strategies: Choice[];
  models: ModelFacts[];
  /** The names of the models that can be written as C. */
  modelsInC: string[];
}

export function getCatalogue(): Catalogue {
  const choice = ({ name, summary }: Choice): Choice => ({ name, summary });
  return {
    tasks: Object.values(tasks).map(
      ({ name, title, summary, reads, classes, tables, featureSets, learning }) => ({
        name,
        title,
        summary,
        reads,
        classes,
        tables,
        featureSets: featureSets.map(choice),
        models: learning?.models?.map((model) => ({ ...choice(model), predicts: ["classes"], settings: [] })),
      }),
    ),
    strategies: strategies.map(choice),
    models: models.map(({ name, summary, predicts, settings, features }) => ({
      name,
      summary,
      predicts,
      settings,
      features,
    })),
    modelsInC,
  };
}
