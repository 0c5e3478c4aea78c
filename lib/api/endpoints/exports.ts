import { ExportRequest, SaveModelRequest } from "#lib/schemas/export.ts";
import { endpoint, returns } from "../endpoint.ts";

export const exportTable = endpoint({
  method: "GET",
  path: "/api/projects/{id}/export",
  summary: "A table as a file.",
  query: ExportRequest,
  result: returns<Response>(),
});

export const startExport = endpoint({
  method: "POST",
  path: "/api/projects/{id}/export",
  summary: "The same export as a job, with progress and cancel.",
  body: ExportRequest,
  result: returns<{ jobId: string }>(),
});

export const startSavingModel = endpoint({
  method: "POST",
  path: "/api/projects/{id}/model",
  summary: "Starts a job that fits the model on every label, and writes it as JSON or as C.",
  body: SaveModelRequest,
  result: returns<{ jobId: string }>(),
});
