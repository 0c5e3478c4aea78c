import * as api from "#lib/api/endpoints/lab.ts";
import { route } from "#lib/api/route.ts";
import { startWorth } from "#lib/services/lab.ts";

export const POST = route(api.startWorth, ({ params, body }) => startWorth(params.id, body));
