import * as api from "#lib/api/endpoints/upkeep.ts";
import { route } from "#lib/api/route.ts";
import { startCampaign } from "#lib/services/upkeep.ts";

export const POST = route(api.startCampaign, ({ params, body }) => startCampaign(params.id, body));
