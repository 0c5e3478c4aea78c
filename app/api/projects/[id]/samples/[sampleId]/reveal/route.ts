import * as api from "#lib/api/endpoints/order-flow.ts";
import { route } from "#lib/api/route.ts";
import { revealFlow } from "#lib/services/sample-flow.ts";

export const POST = route(api.revealFlow, ({ params, body }) =>
  revealFlow(params.id, params.sampleId, body.orders),
);
