import { ExportRequest } from "#lib/schemas/export.ts";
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
