import * as api from "#lib/api/endpoints/accounts.ts";
import { route } from "#lib/api/route.ts";
import { createPasswordLink } from "#lib/services/sessions.ts";

export const POST = route(api.createPasswordLink, ({ params }) => createPasswordLink(params.id));
