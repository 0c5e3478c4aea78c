import * as api from "#lib/api/endpoints/projects.ts";
import { route } from "#lib/api/route.ts";
import { checkReadiness } from "#lib/services/health.ts";

export const GET = route(api.readiness, checkReadiness);
