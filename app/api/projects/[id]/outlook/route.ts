import * as api from "#lib/api/endpoints/upkeep.ts";
import { route } from "#lib/api/route.ts";
import { askLately } from "#lib/services/insights.ts";

export const GET = route(api.outlook, ({ params, query }) => askLately(params.id, "outlook", query));
