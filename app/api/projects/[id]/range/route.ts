import * as api from "#lib/api/endpoints/explorer.ts";
import { route } from "#lib/api/route.ts";
import { getRangeCandles } from "#lib/services/bars.ts";

export const GET = route(api.rangeCandles, ({ params, query }) => getRangeCandles(params.id, query));
