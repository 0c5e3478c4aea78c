import * as api from "#lib/api/endpoints/accounts.ts";
import { route } from "#lib/api/route.ts";
import { createToken, listTokens } from "#lib/services/tokens.ts";

export const GET = route(api.listTokens, async ({ caller }) => ({ tokens: await listTokens(caller.id) }));
export const POST = route(api.createToken, ({ caller, body }) => createToken(caller.id, body.name));
