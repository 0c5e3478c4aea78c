import { z } from "zod";
import type { CallResult } from "#lib/engine/project/calls.ts";
import { IsoSpan } from "#lib/schemas/edits.ts";
import { IsoTime } from "#lib/schemas/fields.ts";
import type { Project } from "#lib/schemas/project.ts";
import { SecondLookRequest } from "#lib/schemas/second-look.ts";
import { Freshness } from "#lib/schemas/freshness.ts";
import { endpoint, returns } from "../endpoint.ts";
import { ProjectReply } from "../replies.ts";

export const inbox = endpoint({
  method: "GET",
  path: "/api/projects/{id}/inbox",
  access: "readers",
  summary:
    "For each series: the candles that have arrived, the class of the latest window, and doubtful ones.",
  result: returns<CallResult<"inbox">>(),
});

export const markSeen = endpoint({
  method: "POST",
  path: "/api/projects/{id}/inbox",
  access: "reviewers",
  summary: "Stops counting a series' candles up to a time as new.",
  body: z.object({ seriesId: z.string(), until: IsoTime }),
  result: returns<void>(),
});

export const drift = endpoint({
  method: "GET",
  path: "/api/projects/{id}/drift",
  access: "readers",
  summary: "How far a series has moved from what was labelled, block by block.",
  query: z.object({ seriesId: z.string() }),
  result: returns<CallResult<"drift">>(),
});

export const startCampaign = endpoint({
  method: "POST",
  path: "/api/projects/{id}/campaign",
  access: "owners",
  summary: "Keeps the queue to a period for 50 answers, moving the cut forward if need be.",
  body: IsoSpan,
  reply: ProjectReply,
  result: returns<Project>(),
});

export const moveCut = endpoint({
  method: "POST",
  path: "/api/projects/{id}/cut",
  access: "owners",
  summary: "Moves the start of the hold-out forward. It cannot move back.",
  body: z.object({ cut: IsoTime }),
  reply: ProjectReply,
  result: returns<Project>(),
});

export const doubts = endpoint({
  method: "GET",
  path: "/api/projects/{id}/second-look",
  access: "readers",
  summary: "The labels worth a second look, by reason, and the analyst's consistency on repeats.",
  result: returns<CallResult<"doubts">>(),
});

export const askAgain = endpoint({
  method: "POST",
  path: "/api/projects/{id}/second-look",
  access: "reviewers",
  summary: "Mixes those labels' samples into the queue, to be answered blind.",
  body: SecondLookRequest,
  result: returns<{ queued: number }>(),
});

export const outlook = endpoint({
  method: "GET",
  path: "/api/projects/{id}/outlook",
  access: "members",
  summary: "Whether predictions have settled, and the likely gain from 50 more labels.",
  query: Freshness,
  result: returns<CallResult<"outlook">>(),
});
