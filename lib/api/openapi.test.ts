import { globSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { openApiDocument } from "./openapi.ts";

const { paths, components } = openApiDocument();

test("the document lists every route, and nothing else", () => {
  const served = globSync("api/**/route.ts", { cwd: "app" }).flatMap((file) => {
    const template = `/${path.dirname(file)}`.replaceAll("\\", "/").replaceAll("[", "{").replaceAll("]", "}");
    const exported = readFileSync(path.join("app", file), "utf8").matchAll(
      /\b(GET|POST|PUT|PATCH|DELETE)\b/g,
    );
    return template.includes("...") ? [] : Array.from(exported, ([method]) => `${method} ${template}`);
  });
  const listed = Object.entries(paths).flatMap(([template, operations]) =>
    Object.keys(operations).map((method) => `${method.toUpperCase()} ${template}`),
  );
  expect(new Set(listed)).toEqual(new Set(served));
});

test("parameters and bodies come from the schemas that check them", () => {
  const { parameters, responses } = paths["/api/projects/{id}/export"].get;
  expect(parameters).toContainEqual({ name: "id", in: "path", required: true, schema: { type: "string" } });
  expect(parameters.find(({ name }) => name === "format").schema.enum).toContain("parquet");
  expect(responses[200].content).toHaveProperty("application/octet-stream");
  const { schema } = paths["/api/projects/{id}/labels"].post.requestBody.content["application/json"];
  expect(schema.required).toEqual(["id", "sampleId"]);
  const reply = paths["/api/projects/{id}/queue"].post.responses[200].content["application/json"].schema;
  expect(reply.properties.samples.items.required).toEqual(["id", "seriesId", "start", "end"]);
  expect(paths["/api/series"].post.requestBody.content).toHaveProperty("application/octet-stream");
});

test("each operation says whether a token opens it", () => {
  expect(components.securitySchemes.token).toMatchObject({ type: "http", scheme: "bearer" });
  expect(paths["/api/projects/{id}/labels"].post.security).toContainEqual({ token: [] });
  expect(paths["/api/tokens"].post.security).toEqual([{ session: [] }]);
  expect(paths["/api/health"].get.security).toEqual([]);
});
