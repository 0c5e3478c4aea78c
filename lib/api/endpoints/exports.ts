import { z } from "zod";
import { ExportRequest, NewSnapshot, SaveModelRequest, type Snapshot } from "#lib/schemas/export.ts";
import { FileName } from "#lib/schemas/import.ts";
import type { Project } from "#lib/schemas/project.ts";
import { endpoint, returns } from "../endpoint.ts";
import { ProjectReply, StartedJob } from "../replies.ts";

export const exportTable = endpoint({
  method: "GET",
  path: "/api/projects/{id}/export",
  access: "readers",
  summary: "A table as a file.",
  query: ExportRequest,
  file: "response",
  result: returns<Response>(),
});

export const startExport = endpoint({
  method: "POST",
  path: "/api/projects/{id}/export",
  access: "readers",
  summary: "The same export as a job, with progress and cancel.",
  body: ExportRequest,
  reply: StartedJob,
  result: returns<{ jobId: string }>(),
});

export const startSavingModel = endpoint({
  method: "POST",
  path: "/api/projects/{id}/model",
  access: "readers",
  summary: "Starts a job that fits the model on every label, and writes it as JSON or as C.",
  body: SaveModelRequest,
  reply: StartedJob,
  result: returns<{ jobId: string }>(),
});
export const listSnapshots = endpoint({
  method: "GET",
  path: "/api/projects/{id}/snapshots",
  access: "readers",
  summary: "A project's snapshots with their manifests, newest first.",
  result: returns<{ snapshots: Snapshot[] }>(),
});

export const startSnapshot = endpoint({
  method: "POST",
  path: "/api/projects/{id}/snapshots",
  access: "reviewers",
  summary: "Starts a job that freezes every table under a name.",
  body: NewSnapshot,
  reply: StartedJob,
  result: returns<{ jobId: string }>(),
});

export const snapshotFile = endpoint({
  method: "GET",
  path: "/api/projects/{id}/snapshots/{snapshot}",
  access: "readers",
  summary: "A snapshot's ZIP, by its name or id. It is the same bytes every time.",
  file: "response",
  result: returns<Response>(),
});

export const deleteSnapshot = endpoint({
  method: "DELETE",
  path: "/api/projects/{id}/snapshots/{snapshot}",
  access: "owners",
  summary: "Deletes a snapshot.",
  result: returns<void>(),
});

export const packProject = endpoint({
  method: "GET",
  path: "/api/projects/{id}/file",
  access: "readers",
  summary: "A project as one file, with its candles, label history and snapshots.",
  file: "response",
  result: returns<Response>(),
});

export const unpackProject = endpoint({
  method: "POST",
  path: "/api/project-files",
  access: "managers",
  summary: "Adds the project whose file is in the body. If it is here already, it arrives as a copy.",
  file: "request",
  query: z.object({ name: FileName.default("upload") }),
  reply: ProjectReply,
  result: returns<Project>(),
});
