import * as api from "#lib/api/endpoints/review.ts";
import { route } from "#lib/api/route.ts";
import { split } from "#lib/services/classes.ts";

export const POST = route(api.splitClass, ({ params, body, caller }) => split(params.id, body, caller));
