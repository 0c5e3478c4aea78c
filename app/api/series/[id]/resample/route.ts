import * as api from "#lib/api/endpoints/series.ts";
import { route } from "#lib/api/route.ts";
import { toInterval } from "#lib/ingest/settings.ts";
import { startResample } from "#lib/services/series.ts";

export const POST = route(api.resampleSeries, ({ params, body }) =>
  startResample(params.id, toInterval(body.interval)),
);
