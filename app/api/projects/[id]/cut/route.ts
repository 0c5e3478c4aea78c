import * as api from "#lib/api/endpoints/upkeep.ts";
import { route } from "#lib/api/route.ts";
import { moveCutTo } from "#lib/services/upkeep.ts";

export const POST = route(api.moveCut, ({ params, body }) => moveCutTo(params.id, body.cut));
