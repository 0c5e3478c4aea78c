import { z } from "zod";
import { CollectRequest, FetchRequest } from "#lib/ingest/exchanges/registry.ts";
import { FileName, ImportRequest, type Upload } from "#lib/schemas/import.ts";
import { endpoint, returns } from "../endpoint.ts";
import { StartedJob } from "../replies.ts";

export const upload = endpoint({
  method: "POST",
  path: "/api/uploads",
  access: "signed-in",
  summary: "Holds the file in the body, to be previewed and imported.",
  file: "request",
  query: z.object({ name: FileName }),
  result: returns<Upload>(),
});

export const discardUpload = endpoint({
  method: "DELETE",
  path: "/api/uploads/{id}",
  access: "starter",
  summary: "Removes an upload that will not be imported.",
  result: returns<void>(),
});

export const startPreview = endpoint({
  method: "POST",
  path: "/api/imports/preview",
  access: "managers",
  summary: "Starts a job that reads uploads and stores nothing.",
  body: ImportRequest,
  reply: StartedJob,
  result: returns<{ jobId: string }>(),
});

export const startImport = endpoint({
  method: "POST",
  path: "/api/imports",
  access: "managers",
  summary: "Starts a job that stores what uploads hold.",
  body: ImportRequest,
  reply: StartedJob,
  result: returns<{ jobId: string }>(),
});

export const startFetch = endpoint({
  method: "POST",
  path: "/api/fetches",
  access: "managers",
  summary: "Starts a job that fetches from an exchange the candles that are not stored yet.",
  body: FetchRequest,
  reply: StartedJob,
  result: returns<{ jobId: string }>(),
});

export const startCollection = endpoint({
  method: "POST",
  path: "/api/collections",
  access: "managers",
  summary: "Starts a job that collects Bybit's latest trades, for as long as `duration` says.",
  body: CollectRequest,
  reply: StartedJob,
  result: returns<{ jobId: string }>(),
});
