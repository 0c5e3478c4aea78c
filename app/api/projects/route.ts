import * as api from "#lib/api/endpoints/projects.ts";
import { route } from "#lib/api/route.ts";
import { ownedBy } from "#lib/services/accounts.ts";
import { createProject, projectsOf } from "#lib/services/projects.ts";

export const GET = route(api.listProjects, async ({ caller }) => ({ projects: await projectsOf(caller) }));
export const POST = route(api.createProject, async ({ body, caller }) =>
  ownedBy(caller, await createProject(body)),
);
