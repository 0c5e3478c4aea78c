import * as api from "#lib/api/endpoints/order-flow.ts";
import { route } from "#lib/api/route.ts";
import { getSampleFlow } from "#lib/services/sample-flow.ts";

export const GET = route(api.sampleFlow, ({ params, query }) =>
  getSampleFlow(params.id, params.sampleId, query.context),
);
