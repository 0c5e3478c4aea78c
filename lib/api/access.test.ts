import { beforeAll, expect, test } from "vitest";
import { claim } from "#lib/services/callers.ts";
import { useEmptyDataFolder } from "#lib/testing/data-folder.ts";
import { Client, emailOf, handlers, joined, withToken } from "#lib/testing/desk.ts";
import { changeRole } from "./endpoints/accounts.ts";

const inProject = ["owner", "reviewer", "analyst", "viewer"];
const inPerson = [...inProject, "outsider", "manager", "administrator"];
const signedIn = [...inPerson, "administrator's token"];
const everybody = [...signedIn, "nobody"];
const withAdministrator = (...roles) => [...roles, "administrator", "administrator's token"];

/** Written out by hand, apart from the endpoints' own `access`, so that opening a route wider takes two edits. */
const table = [
  [
    everybody,
    `GET /api/health, GET /api/ready, GET /api/session, POST /api/session, DELETE /api/session, POST /api/password`,
  ],
  [signedIn, `GET /api/catalogue, GET /api/openapi.json, GET /api/projects, POST /api/uploads`],
  [inPerson, `PATCH /api/password, GET /api/tokens, POST /api/tokens, DELETE /api/tokens/{id}`],
  [
    ["administrator"],
    `GET /api/accounts, POST /api/accounts, PATCH /api/accounts/{id}, POST /api/accounts/{id}/link`,
  ],
  // The viewer began the job or the upload.
  [
    withAdministrator("viewer"),
    `GET /api/jobs/{id}, DELETE /api/jobs/{id}, GET /api/jobs/{id}/file, DELETE /api/uploads/{id}`,
  ],
  [
    withAdministrator("manager"),
    `GET /api/series, POST /api/series, GET /api/series/{id}, PATCH /api/series/{id}, DELETE /api/series/{id},
     POST /api/series/{id}/resample, POST /api/imports, POST /api/imports/preview, POST /api/fetches,
     POST /api/projects, POST /api/collections, POST /api/demo, POST /api/project-files`,
  ],
  // From here on, ~ stands for a project's path.
  [
    withAdministrator(...inProject),
    `GET ~, GET ~/bars, GET ~/range, GET ~/similar, GET ~/samples/{sampleId}/chart, GET ~/log, GET ~/examples,
     GET ~/progress, GET ~/curve, GET ~/outlook, GET ~/samples/{sampleId}/flow, GET ~/samples/{sampleId}/story`,
  ],
  [
    withAdministrator("owner", "reviewer", "analyst"),
    `POST ~/queue, POST ~/labels, POST ~/edits, POST ~/samples/{sampleId}/reveal`,
  ],
  [
    withAdministrator("owner", "reviewer", "viewer"),
    `GET ~/export, POST ~/export, POST ~/model, GET ~/file, GET ~/snapshots, GET ~/snapshots/{snapshot},
     GET ~/opinions, GET ~/second-opinions, GET ~/overview, GET ~/confusion, GET ~/inbox, GET ~/drift,
     GET ~/second-look, POST ~/simulations, POST ~/lab/comparisons, POST ~/lab/worth, GET ~/lab/model,
     GET ~/events, GET ~/lab/explanation, GET ~/lab/clusters, GET ~/team,
     GET ~/samples/{sampleId}/comments`,
  ],
  [
    withAdministrator("owner", "reviewer"),
    `POST ~/snapshots, POST ~/examples, POST ~/inbox, POST ~/second-look, POST ~/samples/{sampleId}/comments`,
  ],
  [
    withAdministrator("owner"),
    `PATCH ~, GET ~/members, POST ~/members, POST ~/classes/merge, POST ~/classes/split, POST ~/cut, POST ~/campaign,
     POST ~/labels/import, POST ~/label-imports, DELETE ~/snapshots/{snapshot}, DELETE ~`,
  ],
];
const rows = table.flatMap(([allowed, routes]) =>
  routes.split(",").map((route) => [route.trim().replace("~", "/api/projects/{id}"), allowed]),
);

const clients = { nobody: new Client() };
const started = crypto.randomUUID();
let project;

beforeAll(async () => {
  const remove = useEmptyDataFolder();
  for (const name of inPerson.toReversed()) {
    clients[name] = await joined(name, name === "manager" ? name : "member");
  }
  clients["administrator's token"] = await withToken(clients.administrator.id);
  project = await clients.administrator.newProject();
  for (const role of inProject)
    await clients.administrator.call(changeRole, { id: project.id, body: { email: emailOf(role), role } });
  await claim(started, clients.viewer);
  return remove;
}, 60_000);

test("the table has every route", () => {
  const served = handlers.keys().filter((route) => !route.endsWith("/api/{...unknown}"));
  expect(new Set(rows.map(([route]) => route))).toEqual(new Set(served));
});

test.each(rows)("%s", { timeout: 60_000 }, async (route, allowed) => {
  const [method, path] = route.split(" ");
  const id = path.startsWith("/api/projects/") ? project.id : started;
  const outcomes = {};
  // The refused go first, since a deletion that is let in leaves nothing to refuse.
  for (const name of new Set([...everybody.filter((each) => !allowed.includes(each)), ...allowed])) {
    // Signing out must not end the session that later rows need.
    const client = route === "DELETE /api/session" ? new Client() : clients[name];
    // Access is settled before the body is read, so one that is not JSON keeps most writes from happening.
    const init = method === "GET" ? {} : { body: "{" };
    const response = await client.request({ method, path }, { id, sampleId: "none", snapshot: "none" }, init);
    await response.arrayBuffer();
    outcomes[name] = [401, 403, 500].includes(response.status) ? response.status : "let in";
  }
  const expected = (name) => (allowed.includes(name) ? "let in" : name === "nobody" ? 401 : 403);
  expect(outcomes).toEqual(Object.fromEntries(everybody.map((name) => [name, expected(name)])));
});
