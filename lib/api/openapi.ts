import path from "node:path";
import { z } from "zod";
import { errorStatuses } from "#lib/errors.ts";
import { isProjectCircle, projectCircles } from "#lib/schemas/access.ts";
import manifest from "../../package.json" with { type: "json" };
import type { Endpoint } from "./endpoint.ts";

const modules = import.meta.glob("./endpoints/*.ts", { eager: true }) as Record<
  string,
  Record<string, unknown>
>;

const Failure = z.object({
  error: z.object({ code: z.enum([...Object.keys(errorStatuses), "internal"]), message: z.string() }),
});

const FILE = { "application/octet-stream": {} };

function jsonSchemaOf(schema: z.ZodType): z.core.JSONSchema.BaseSchema {
  return { ...z.toJSONSchema(schema, { io: "input" }), $schema: undefined };
}

function jsonOf(schema: object): object {
  return { "application/json": { schema } };
}

function isEndpoint(value: unknown): value is Endpoint {
  return typeof value === "object" && value !== null && "method" in value && "path" in value;
}

/** An empty requirement makes credentials optional, as they are on a server without accounts. */
function securityOf(access: Endpoint["access"]): object[] {
  if (access === "anyone") return [];
  const session = { session: [] };
  return access === "in-person" || access === "administrators" ? [session] : [{ token: [] }, session, {}];
}

function operationOf({ path: template, summary, access, query, body, reply, file }: Endpoint): object {
  const { properties = {}, required = [] } = query ? jsonSchemaOf(query) : {};
  const inPath = template
    .matchAll(/\{(\w+)\}/g)
    .map(([, name]) => ({ name, in: "path", required: true, schema: { type: "string" } }));
  const inQuery = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: "query",
    required: required.includes(name),
    schema,
  }));
  const content = file === "request" ? FILE : body && jsonOf(jsonSchemaOf(body));
  return {
    summary,
    description: `Open to: ${isProjectCircle(access) ? projectCircles[access].join(", ") : access}.`,
    security: securityOf(access),
    parameters: [...inPath, ...inQuery],
    requestBody: content && { required: true, content },
    responses: {
      200: {
        description: "Done.",
        content: file === "response" ? FILE : jsonOf(reply ? jsonSchemaOf(reply) : {}),
      },
      default: { $ref: "#/components/responses/Failure" },
    },
  };
}

/** Every endpoint in `endpoints/`, tagged with the name of its file. */
export function openApiDocument(): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const [file, members] of Object.entries(modules)) {
    const tag = path.basename(file, ".ts");
    for (const [name, endpoint] of Object.entries(members)) {
      if (!isEndpoint(endpoint)) continue;
      const operation = { operationId: `${tag}.${name}`, tags: [tag], ...operationOf(endpoint) };
      (paths[endpoint.path] ??= {})[endpoint.method.toLowerCase()] = operation;
    }
  }
  return {
    openapi: "3.1.0",
    info: { title: "Candlemark", version: manifest.version },
    paths,
    components: {
      securitySchemes: {
        token: {
          type: "http",
          scheme: "bearer",
          description: "Made on your account page, or by `candlemark accounts token`.",
        },
        session: {
          type: "apiKey",
          in: "cookie",
          name: "candlemark.session_token",
          description: "Set by signing in. Over HTTPS its name starts with `__Secure-`.",
        },
      },
      responses: {
        Failure: { description: "A refusal or a fault.", content: jsonOf(jsonSchemaOf(Failure)) },
      },
    },
  };
}
