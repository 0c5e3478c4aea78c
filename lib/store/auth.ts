/** better-auth keeps passwords, sessions and one-time links. None of its own routes is served: services call it. */
import { randomBytes } from "node:crypto";
import { prismaAdapter } from "better-auth/adapters/prisma";
import { betterAuth } from "better-auth/minimal";
import { DAY } from "#lib/market/time.ts";
import { publicUrl } from "#lib/public-url.ts";
import { LONGEST_PASSWORD, SHORTEST_PASSWORD } from "#lib/schemas/accounts.ts";
import { read, write, type Transaction } from "./database.ts";

const SESSION_LIFE = 7 * DAY;
const MODELS = ["user", "session", "credential", "verification"] as const;

type Model = Record<string, (query: unknown) => Promise<unknown>>;

/** What the library takes for a Prisma client. Its queries go through `read` and `write` like any other. */
function client(): object {
  const modelOf = (name: (typeof MODELS)[number]): Model =>
    new Proxy<Model>(
      {},
      {
        get: (_, method: string) => (query: unknown) => {
          const run = (db: Transaction) => (db[name] as unknown as Model)[method](query);
          return /^(find|count)/.test(method) ? run(read()) : write(run);
        },
      },
    );
  return { ...Object.fromEntries(MODELS.map((name) => [name, modelOf(name)])), $transaction: write };
}

async function cookieSecret(): Promise<string> {
  const where = { name: "cookies" };
  const create = { ...where, value: randomBytes(32).toString("base64url") };
  return (await write((db) => db.secret.upsert({ where, create, update: {} }))).value;
}

async function isEnabled(id: string): Promise<boolean> {
  return (await read().user.count({ where: { id, disabled: false } })) > 0;
}

async function createAuth() {
  return betterAuth({
    baseURL: publicUrl()?.origin ?? "http://localhost",
    secret: await cookieSecret(),
    // SQLite's features are those that both databases have.
    database: prismaAdapter(client(), { provider: "sqlite", transaction: true }),
    account: { modelName: "credential" },
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: SHORTEST_PASSWORD,
      maxPasswordLength: LONGEST_PASSWORD,
      revokeSessionsOnPasswordReset: true,
    },
    session: { expiresIn: SESSION_LIFE / 1000 },
    verification: { storeIdentifier: "hashed" },
    databaseHooks: { session: { create: { before: ({ userId }) => isEnabled(userId) } } },
    advanced: { cookiePrefix: "candlemark" },
    telemetry: { enabled: false },
    logger: { level: "error" },
  });
}

export type Auth = Awaited<ReturnType<typeof createAuth>>;

const instances = new WeakMap<Transaction, Auth>();

/** One for each database. */
export async function auth(): Promise<Auth> {
  return instances.get(read()) ?? instances.getOrInsert(read(), await createAuth());
}
