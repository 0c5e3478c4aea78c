import * as api from "#lib/api/endpoints/progress.ts";
import { route } from "#lib/api/route.ts";
import { askLately } from "#lib/services/insights.ts";

export const GET = route(api.curve, ({ params, query }) => askLately(params.id, "curve", query));
