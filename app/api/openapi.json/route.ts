import * as api from "#lib/api/endpoints/reference.ts";
import { openApiDocument } from "#lib/api/openapi.ts";
import { route } from "#lib/api/route.ts";

export const GET = route(api.openApi, openApiDocument);
