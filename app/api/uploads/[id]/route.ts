import * as api from "#lib/api/endpoints/imports.ts";
import { route } from "#lib/api/route.ts";
import { discardUpload } from "#lib/services/import-uploads.ts";

export const DELETE = route(api.discardUpload, ({ params }) => discardUpload(params.id));
