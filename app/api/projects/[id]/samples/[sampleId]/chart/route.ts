import * as api from "#lib/api/endpoints/labelling.ts";
import { route } from "#lib/api/route.ts";
import { getSampleChart } from "#lib/services/sample-chart.ts";

export const GET = route(api.sampleChart, ({ params, query }) =>
  getSampleChart(params.id, params.sampleId, query.context),
);
