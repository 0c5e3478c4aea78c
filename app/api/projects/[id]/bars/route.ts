import * as api from "#lib/api/endpoints/explorer.ts";
import { route } from "#lib/api/route.ts";
import { getBars } from "#lib/services/bars.ts";

export const GET = route(api.bars, ({ params, query }) => getBars(params.id, query));
