import { z } from "zod";
import type { Imported } from "#lib/engine/jobs/import.ts";
import { IntervalName } from "#lib/ingest/settings.ts";
import { FileName, ImportSettings } from "#lib/schemas/import.ts";
import { SeriesChanges, type Series } from "#lib/schemas/series.ts";
import type { SeriesDetail } from "#lib/services/series.ts";
import { endpoint, returns } from "../endpoint.ts";
import { SeriesList, SeriesReply, StartedJob } from "../replies.ts";

export const listSeries = endpoint({
  method: "GET",
  path: "/api/series",
  access: "managers",
  summary: "Every stored series, newest first.",
  reply: SeriesList,
  result: returns<{ series: Series[] }>(),
});

export const importSeries = endpoint({
  method: "POST",
  path: "/api/series",
  access: "managers",
  summary: "Stores the candles, trades or headlines of the file in the body, and reports how it was read.",
  file: "request",
  query: ImportSettings.extend({ name: FileName.default("upload") }).strict(),
  reply: SeriesReply,
  result: returns<Series & Imported>(),
});

export const getSeries = endpoint({
  method: "GET",
  path: "/api/series/{id}",
  access: "managers",
  summary: "A series, its latest rows and the projects that use it.",
  result: returns<SeriesDetail>(),
});

export const changeSeries = endpoint({
  method: "PATCH",
  path: "/api/series/{id}",
  access: "managers",
  summary: "Renames a series, or changes which jumps count as splits and rolls.",
  body: SeriesChanges,
  reply: SeriesReply,
  result: returns<Series>(),
});

export const deleteSeries = endpoint({
  method: "DELETE",
  path: "/api/series/{id}",
  access: "managers",
  summary: "Deletes a series and the projects on it, whose ids must all be given in `projects`.",
  query: z.object({ projects: z.string().default("") }),
  result: returns<void>(),
});

export const resampleSeries = endpoint({
  method: "POST",
  path: "/api/series/{id}/resample",
  access: "managers",
  summary: "Starts a job that makes a new series of candles, from trades or from shorter candles.",
  body: z.object({ interval: IntervalName }),
  reply: StartedJob,
  result: returns<{ jobId: string }>(),
});
