import * as api from "#lib/api/endpoints/lab.ts";
import { route } from "#lib/api/route.ts";
import { startComparison } from "#lib/services/lab.ts";

export const POST = route(api.startComparison, ({ params, body }) => startComparison(params.id, body));
