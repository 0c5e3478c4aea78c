import { ComparisonRequest, WorthRequest } from "#lib/schemas/lab.ts";
import { endpoint, returns } from "../endpoint.ts";

export const startComparison = endpoint({
  method: "POST",
  path: "/api/projects/{id}/comparisons",
  summary: "Starts a job that runs models through purged walk-forward folds.",
  body: ComparisonRequest,
  result: returns<{ jobId: string }>(),
});

export const startWorth = endpoint({
  method: "POST",
  path: "/api/projects/{id}/worth",
  summary: "Starts a job that measures what followed each walk-forward class, and trades on the classes.",
  body: WorthRequest,
  result: returns<{ jobId: string }>(),
});
