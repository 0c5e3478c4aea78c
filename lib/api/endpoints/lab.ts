import type { CallResult } from "#lib/engine/project/calls.ts";
import { ClusterQuery, ComparisonRequest, ExplanationQuery, WorthRequest } from "#lib/schemas/lab.ts";
import { endpoint, returns } from "../endpoint.ts";
import { StartedJob } from "../replies.ts";

export const startComparison = endpoint({
  method: "POST",
  path: "/api/projects/{id}/lab/comparisons",
  access: "readers",
  summary: "Starts a job that runs models through purged walk-forward folds.",
  body: ComparisonRequest,
  reply: StartedJob,
  result: returns<{ jobId: string }>(),
});

export const startWorth = endpoint({
  method: "POST",
  path: "/api/projects/{id}/lab/worth",
  access: "readers",
  summary: "Starts a job that measures what followed each walk-forward class, and trades on the classes.",
  body: WorthRequest,
  reply: StartedJob,
  result: returns<{ jobId: string }>(),
});

export const modelReport = endpoint({
  method: "GET",
  path: "/api/projects/{id}/lab/model",
  access: "readers",
  summary:
    "The model fitted on every label: the features that it relies on, and its rules, tree or patterns.",
  result: returns<CallResult<"modelReport">>(),
});

export const explanation = endpoint({
  method: "GET",
  path: "/api/projects/{id}/lab/explanation",
  access: "readers",
  summary: "What each feature added to that model's prediction for one window.",
  query: ExplanationQuery,
  result: returns<CallResult<"explanation">>(),
});

export const clusters = endpoint({
  method: "GET",
  path: "/api/projects/{id}/lab/clusters",
  access: "readers",
  summary: "A series' k-means clusters, each with its typical windows.",
  query: ClusterQuery,
  result: returns<CallResult<"clusters">>(),
});
