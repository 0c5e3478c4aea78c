import * as api from "#lib/api/endpoints/projects.ts";
import { route } from "#lib/api/route.ts";
import { getCatalogue } from "#lib/services/catalogue.ts";

export const GET = route(api.catalogue, getCatalogue);
