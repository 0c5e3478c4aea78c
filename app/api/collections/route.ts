import * as api from "#lib/api/endpoints/imports.ts";
import { route } from "#lib/api/route.ts";
import { startCollection } from "#lib/services/imports.ts";

export const POST = route(api.startCollection, ({ body }) => startCollection(body));
