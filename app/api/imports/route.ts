import * as api from "#lib/api/endpoints/imports.ts";
import { route } from "#lib/api/route.ts";
import { checkClaims } from "#lib/services/callers.ts";
import { startImport } from "#lib/services/imports.ts";

export const POST = route(api.startImport, async ({ body, caller }) => {
  await checkClaims(body.files, caller);
  return startImport(body);
});
