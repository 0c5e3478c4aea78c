import * as api from "#lib/api/endpoints/review.ts";
import { route } from "#lib/api/route.ts";
import { readLog } from "#lib/services/edits.ts";

export const GET = route(api.readLog, ({ params, query, caller }) => readLog(params.id, query.after, caller));
