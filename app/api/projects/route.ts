import * as api from "#lib/api/endpoints/projects.ts";
import { route } from "#lib/api/route.ts";
import { createProject, listProjects } from "#lib/services/projects.ts";

export const GET = route(api.listProjects, async () => ({ projects: await listProjects() }));
export const POST = route(api.createProject, ({ body }) => createProject(body));
