import { z } from "zod";
import { yesOrNo } from "#lib/ingest/settings.ts";
import { NewLabel, QueueRequest } from "#lib/schemas/labels.ts";
import type { Receipt } from "#lib/services/labels.ts";
import type { ServedSample } from "#lib/services/queue.ts";
import type { SampleChart } from "#lib/services/sample-chart.ts";
import type { SampleStory } from "#lib/services/sample-story.ts";
import { endpoint, returns } from "../endpoint.ts";
import { ChartReply, LabelReply, QueueReply } from "../replies.ts";

/** Counted in windows. */
export const USUAL_CONTEXT = 2;
export const MOST_CONTEXT = 64;

export const takeSamples = endpoint({
  method: "POST",
  path: "/api/projects/{id}/queue",
  access: "labellers",
  summary: "Hands out the next samples. It waits only if the queue is empty.",
  body: QueueRequest,
  reply: QueueReply,
  result: returns<{ samples: ServedSample[] }>(),
});

export const sampleChart = endpoint({
  method: "GET",
  path: "/api/projects/{id}/samples/{sampleId}/chart",
  access: "members",
  summary: "A sample's candles and `context` windows before it. Nothing after its known_at is sent.",
  query: z.object({
    context: z.coerce.number<number>().int().min(0).max(MOST_CONTEXT).default(USUAL_CONTEXT),
  }),
  reply: ChartReply,
  result: returns<SampleChart>(),
});

export const sampleStory = endpoint({
  method: "GET",
  path: "/api/projects/{id}/samples/{sampleId}/story",
  access: "members",
  summary: "A news sample's text and, unless `chart` is off, its symbol's candles up to its known_at.",
  query: z.object({ chart: yesOrNo.default(true) }),
  result: returns<SampleStory>(),
});

export const recordLabel = endpoint({
  method: "POST",
  path: "/api/projects/{id}/labels",
  access: "labellers",
  summary: "Saves an answer to disk. Sending it again changes nothing.",
  isUrgent: true,
  body: NewLabel,
  reply: LabelReply,
  result: returns<Receipt>(),
});
