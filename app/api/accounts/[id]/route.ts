import * as api from "#lib/api/endpoints/accounts.ts";
import { route } from "#lib/api/route.ts";
import { changeAccount } from "#lib/services/accounts.ts";

export const PATCH = route(api.changeAccount, ({ params, body }) => changeAccount(params.id, body));
