import * as api from "#lib/api/endpoints/series.ts";
import { route } from "#lib/api/route.ts";
import { importBody } from "#lib/services/imports.ts";
import { listSeries } from "#lib/services/series.ts";

export const GET = route(api.listSeries, async () => ({ series: await listSeries() }));
export const POST = route(api.importSeries, ({ request, query: { name, ...settings } }) =>
  importBody(request, name, settings),
);
