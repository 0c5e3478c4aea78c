import * as api from "#lib/api/endpoints/projects.ts";
import { route } from "#lib/api/route.ts";
import { openDemo } from "#lib/services/demo.ts";

export const POST = route(api.openDemo, ({ caller }) => openDemo(caller));
