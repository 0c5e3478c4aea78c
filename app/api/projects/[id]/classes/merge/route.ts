import * as api from "#lib/api/endpoints/review.ts";
import { route } from "#lib/api/route.ts";
import { merge } from "#lib/services/classes.ts";

export const POST = route(api.mergeClass, ({ params, body }) => merge(params.id, body));
