import * as api from "#lib/api/endpoints/series.ts";
import { route } from "#lib/api/route.ts";
import { changeSeries, deleteSeries, describeSeries } from "#lib/services/series.ts";

export const GET = route(api.getSeries, ({ params, caller }) => describeSeries(params.id, caller));
export const PATCH = route(api.changeSeries, ({ params, body }) => changeSeries(params.id, body));
export const DELETE = route(api.deleteSeries, ({ params, query, caller }) =>
  deleteSeries(params.id, query.projects.split(","), caller),
);
