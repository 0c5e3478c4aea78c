import { FileName } from "#lib/schemas/import.ts";
import {
  LabelImportRequest,
  LabelImportSettings,
  type LabelImportReport,
} from "#lib/schemas/label-import.ts";
import { endpoint, returns } from "../endpoint.ts";
import { StartedJob } from "../replies.ts";

export const importLabels = endpoint({
  method: "POST",
  path: "/api/projects/{id}/labels/import",
  access: "owners",
  summary: "Imports the labels of the file in the body. With `preview=true` it only reports.",
  file: "request",
  query: LabelImportSettings.extend({ name: FileName.default("upload") }).strict(),
  result: returns<LabelImportReport>(),
});

export const startLabelImport = endpoint({
  method: "POST",
  path: "/api/projects/{id}/label-imports",
  access: "owners",
  summary: "The same import of an upload as a job, with progress and cancel.",
  body: LabelImportRequest,
  reply: StartedJob,
  result: returns<{ jobId: string }>(),
});
