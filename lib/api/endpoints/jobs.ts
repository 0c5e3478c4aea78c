import type { Job } from "#lib/schemas/job.ts";
import { endpoint, returns } from "../endpoint.ts";
import { JobReply } from "../replies.ts";

export const getJob = endpoint({
  method: "GET",
  path: "/api/jobs/{id}",
  access: "starter",
  summary: "A job's progress, and its result or error once it has ended.",
  reply: JobReply,
  result: returns<Job>(),
});

export const cancelJob = endpoint({
  method: "DELETE",
  path: "/api/jobs/{id}",
  access: "starter",
  summary: "Stops a job and removes what it had written.",
  reply: JobReply,
  result: returns<Job>(),
});

export const jobFile = endpoint({
  method: "GET",
  path: "/api/jobs/{id}/file",
  access: "starter",
  summary: "The file that a finished job made. It can be downloaded once.",
  file: "response",
  result: returns<Response>(),
});
