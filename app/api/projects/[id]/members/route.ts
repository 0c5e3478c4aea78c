import * as api from "#lib/api/endpoints/accounts.ts";
import { route } from "#lib/api/route.ts";
import { changeRole, listMembers } from "#lib/services/accounts.ts";

export const GET = route(api.listMembers, ({ params }) => listMembers(params.id));
export const POST = route(api.changeRole, ({ params, body }) => changeRole(params.id, body));
