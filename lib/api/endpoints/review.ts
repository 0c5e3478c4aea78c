import { z } from "zod";
import type { CallResult } from "#lib/engine/project/calls.ts";
import { ClassMerge, ClassSplit, Edit, Pin } from "#lib/schemas/edits.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import type { Project } from "#lib/schemas/project.ts";
import type { Example } from "#lib/services/classes.ts";
import { endpoint, returns } from "../endpoint.ts";
import { ProjectReply } from "../replies.ts";

export const readLog = endpoint({
  method: "GET",
  path: "/api/projects/{id}/log",
  access: "members",
  summary:
    "The next page of the label log after a position. It is empty at the end. An analyst gets only their own entries.",
  query: z.object({ after: z.coerce.number<number>().pipe(z.int32().min(0)).default(0) }),
  result: returns<{ entries: LabelEntry[] }>(),
});

export const recordEdit = endpoint({
  method: "POST",
  path: "/api/projects/{id}/edits",
  access: "labellers",
  summary: "Paints, changes or deletes labels, all or none. Sending it again changes nothing.",
  body: Edit,
  result: returns<void>(),
});

export const secondOpinions = endpoint({
  method: "GET",
  path: "/api/projects/{id}/second-opinions",
  access: "readers",
  summary: "Each label's class according to a model that was not taught it.",
  result: returns<CallResult<"secondOpinions">>(),
});

export const mergeClass = endpoint({
  method: "POST",
  path: "/api/projects/{id}/classes/merge",
  access: "owners",
  summary: "Merges a class into another. Its labels and examples follow.",
  body: ClassMerge,
  reply: ProjectReply,
  result: returns<Project>(),
});

export const splitClass = endpoint({
  method: "POST",
  path: "/api/projects/{id}/classes/split",
  access: "owners",
  summary: "Adds a class, and marks an old one's labels for another look.",
  body: ClassSplit,
  reply: ProjectReply,
  result: returns<Project>(),
});

export const listExamples = endpoint({
  method: "GET",
  path: "/api/projects/{id}/examples",
  access: "members",
  summary: "The labels that are pinned to their classes.",
  result: returns<{ examples: Example[] }>(),
});

export const pinExample = endpoint({
  method: "POST",
  path: "/api/projects/{id}/examples",
  access: "reviewers",
  summary: "Pins a label to its class, or unpins it.",
  body: Pin,
  reply: ProjectReply,
  result: returns<Project>(),
});
