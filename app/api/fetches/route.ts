import * as api from "#lib/api/endpoints/imports.ts";
import { route } from "#lib/api/route.ts";
import { startFetch } from "#lib/services/imports.ts";

export const POST = route(api.startFetch, ({ body }) => startFetch(body));
