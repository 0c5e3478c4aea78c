import * as api from "#lib/api/endpoints/progress.ts";
import { route } from "#lib/api/route.ts";
import { getProgress } from "#lib/services/insights.ts";

export const GET = route(api.progress, ({ params, caller, query }) => getProgress(params.id, caller, query));
