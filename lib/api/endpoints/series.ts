import { z } from "zod";
import { Name } from "#lib/schemas/fields.ts";
import type { Series } from "#lib/schemas/series.ts";
import { endpoint, returns } from "../endpoint.ts";

export const listSeries = endpoint({
  method: "GET",
  path: "/api/series",
  summary: "Every stored series, newest first.",
  result: returns<{ series: Series[] }>(),
});

export const importSeries = endpoint({
  method: "POST",
  path: "/api/series",
  summary: "Stores the candles of the file in the body.",
  query: z.object({ symbol: Name.optional() }),
  result: returns<Series>(),
});
