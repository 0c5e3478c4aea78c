import * as api from "#lib/api/endpoints/accounts.ts";
import { json, route } from "#lib/api/route.ts";
import { signIn, signOut, whoami } from "#lib/services/sessions.ts";

export const GET = route(api.whoami, async ({ request }) => json(...(await whoami(request.headers))));
export const POST = route(api.signIn, async ({ request, body }) =>
  json({}, await signIn(body, request.headers)),
);
export const DELETE = route(api.signOut, async ({ request }) => json({}, await signOut(request.headers)));
