import { z } from "zod";
import type { CallResult } from "#lib/engine/project/calls.ts";
import { Freshness } from "#lib/schemas/freshness.ts";
import type { getProgress } from "#lib/services/insights.ts";
import { endpoint, returns } from "../endpoint.ts";
import { CurveReply } from "../replies.ts";

export const progress = endpoint({
  method: "GET",
  path: "/api/projects/{id}/progress",
  access: "members",
  summary: "Counts, pace and the learner's state. An analyst's counts by class are of their own answers.",
  query: Freshness,
  result: returns<Awaited<ReturnType<typeof getProgress>>>(),
});

export const curve = endpoint({
  method: "GET",
  path: "/api/projects/{id}/curve",
  access: "members",
  summary: "Each past model's balanced accuracy on today's blind test labels.",
  query: Freshness,
  reply: CurveReply,
  result: returns<CallResult<"curve">>(),
});

export const confusion = endpoint({
  method: "GET",
  path: "/api/projects/{id}/confusion",
  access: "readers",
  summary: "The confusion matrix on blind test labels, with precision and recall.",
  result: returns<CallResult<"confusion">>(),
});

export const overview = endpoint({
  method: "GET",
  path: "/api/projects/{id}/overview",
  access: "readers",
  summary: "A whole series, thinned, with the model's classes.",
  query: z.object({ seriesId: z.string() }),
  result: returns<CallResult<"overview">>(),
});

export const eventReport = endpoint({
  method: "GET",
  path: "/api/projects/{id}/events",
  access: "readers",
  summary: "An event project's finds, its weighted precision and recall, and how many events remain.",
  query: Freshness,
  result: returns<CallResult<"eventReport">>(),
});
