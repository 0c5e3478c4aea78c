import * as api from "#lib/api/endpoints/accounts.ts";
import { json, route } from "#lib/api/route.ts";
import { changePassword, choosePassword } from "#lib/services/sessions.ts";

export const POST = route(api.choosePassword, async ({ request, body }) =>
  json({}, await choosePassword(body, request.headers)),
);
export const PATCH = route(api.changePassword, async ({ request, body, caller }) =>
  json({}, await changePassword(caller, body, request.headers)),
);
