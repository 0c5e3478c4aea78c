import * as api from "#lib/api/endpoints/review.ts";
import { route } from "#lib/api/route.ts";
import { recordEdit } from "#lib/services/edits.ts";

export const POST = route(api.recordEdit, ({ params, body, caller }) => recordEdit(params.id, body, caller));
