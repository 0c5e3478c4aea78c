import { NewComment, type Comment } from "#lib/schemas/comments.ts";
import type { TeamReport } from "#lib/tasks/team.ts";
import { endpoint, returns } from "../endpoint.ts";

export const team = endpoint({
  method: "GET",
  path: "/api/projects/{id}/team",
  access: "readers",
  summary:
    "Krippendorff's alpha, Cohen's kappa by pair, confused classes, and each analyst's pace and agreement.",
  result: returns<TeamReport>(),
});

export const listComments = endpoint({
  method: "GET",
  path: "/api/projects/{id}/samples/{sampleId}/comments",
  access: "readers",
  summary: "The comments on a sample, oldest first.",
  result: returns<{ comments: Comment[] }>(),
});

export const addComment = endpoint({
  method: "POST",
  path: "/api/projects/{id}/samples/{sampleId}/comments",
  access: "reviewers",
  summary: "Comments on a sample. Sending it again changes nothing.",
  body: NewComment,
  result: returns<void>(),
});
