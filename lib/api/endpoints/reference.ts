import { endpoint, returns } from "../endpoint.ts";

export const openApi = endpoint({
  method: "GET",
  path: "/api/openapi.json",
  access: "signed-in",
  summary: "This API, described in OpenAPI 3.1.",
  result: returns<object>(),
});
