import * as api from "#lib/api/endpoints/accounts.ts";
import { route } from "#lib/api/route.ts";
import { invite, listAccounts } from "#lib/services/accounts.ts";

export const GET = route(api.listAccounts, async () => ({ accounts: await listAccounts() }));
export const POST = route(api.invite, ({ body }) => invite(body));
