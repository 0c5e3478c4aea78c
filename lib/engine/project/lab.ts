import type { ClusterQuery, ExplanationQuery } from "#lib/schemas/lab.ts";
import { clustersOf, type Cluster } from "#lib/tasks/lab/clusters.ts";
import { explain, reportOn, type Explanation, type ModelReport } from "#lib/tasks/lab/inspect.ts";
import { asWindowModel } from "#lib/tasks/window-learner.ts";
import { bestModel } from "./overview.ts";
import type { Workspace } from "./workspace.ts";

/** Null until there is a model. */
export function modelReport(workspace: Workspace): ModelReport | null {
  const model = bestModel(workspace);
  return model ? reportOn(workspace.dataset, asWindowModel(model)) : null;
}

export function explanation(workspace: Workspace, query: ExplanationQuery): Explanation | null {
  const model = bestModel(workspace);
  return model ? explain(workspace.dataset, asWindowModel(model), query) : null;
}

export function clusters({ dataset }: Workspace, query: ClusterQuery): Cluster[] {
  return clustersOf(dataset, query);
}
