import * as api from "#lib/api/endpoints/accounts.ts";
import { route } from "#lib/api/route.ts";
import { deleteToken } from "#lib/services/tokens.ts";

export const DELETE = route(api.revokeToken, ({ caller, params }) => deleteToken(caller.id, params.id));
