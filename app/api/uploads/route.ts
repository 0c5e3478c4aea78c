import * as api from "#lib/api/endpoints/imports.ts";
import { route } from "#lib/api/route.ts";
import { saveUpload } from "#lib/services/import-uploads.ts";

export const POST = route(api.upload, ({ request, query }) => saveUpload(request, query.name));
