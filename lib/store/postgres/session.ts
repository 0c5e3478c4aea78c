import { randomInt } from "node:crypto";
import { EventEmitter } from "node:events";
import type { Socket } from "node:net";
import { deserialize, serialize } from "node:v8";
import { Pool, type Client } from "pg";
import { singleton } from "#lib/singleton.ts";
import { openClient, poolConfig } from "./driver.ts";
import { locks, type LockKind } from "./locks.ts";

const RECONNECT_AFTER_MS = 500;

/** In base 64 and with its number, a piece must stay under NOTIFY's 8,000 bytes. */
const PIECE_BYTES = 5970;

/** Where a process gets its messages: the id of the PostgreSQL backend that serves its session. */
export type Address = number;

interface Line {
  client: Client;
  address: Address;
}

const channelOf = (address: Address): string => `candlemark_${address}`;

/**
 * A process's standing connection, through which others see that it lives, see what it owns, and reach it.
 * When the connection is `lost`, so are its locks and any messages under way, and it connects again.
 */
export class Session extends EventEmitter<{ message: [unknown]; lost: [] }> {
  /** Stands in for a pid, which means nothing on another machine. */
  readonly processKey = randomInt(1, 2 ** 31);
  /** For statements that need neither the write lock nor this connection. */
  readonly pool: Pool;
  readonly #url: string;
  #line: Promise<Line> | undefined;

  constructor(url: string) {
    super();
    this.#url = url;
    this.pool = new Pool({ ...poolConfig(url), max: 4 }).on("error", () => {});
  }

  async address(): Promise<Address> {
    return (await this.#connected()).address;
  }

  /** Whether this process now holds the lock. */
  tryLock(kind: LockKind, key = 0): Promise<boolean> {
    return this.#callLockFunction("pg_try_advisory_lock", kind, key);
  }

  async unlock(kind: LockKind, key = 0): Promise<void> {
    await this.#callLockFunction("pg_advisory_unlock", kind, key);
  }

  async holders(kind: LockKind): Promise<{ key: number; address: Address }[]> {
    const { rows } = await this.pool.query(
      `SELECT objid::int AS key, pid AS address FROM pg_locks JOIN pg_database ON pg_database.oid = database
       WHERE datname = current_database() AND locktype = 'advisory' AND granted AND classid = $1`,
      [locks[kind]],
    );
    return rows;
  }

  /** Takes whatever a thread could be sent. One transaction's notices arrive together and in order. */
  async send(to: Address, message: unknown): Promise<void> {
    const bytes = serialize(message);
    const pieces = Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) }, (_, index) =>
      bytes.toString("base64", index * PIECE_BYTES, (index + 1) * PIECE_BYTES),
    );
    await this.pool.query("SELECT count(pg_notify($1, piece)) FROM string_to_table($2, ',') piece", [
      channelOf(to),
      pieces.map((piece, index) => `${pieces.length - 1 - index} ${piece}`).join(),
    ]);
  }

  async #callLockFunction(name: string, kind: LockKind, key: number): Promise<boolean> {
    const { client } = await this.#connected();
    return (await client.query(`SELECT ${name}($1, $2) AS done`, [locks[kind], key])).rows[0].done;
  }

  #connected(): Promise<Line> {
    this.#line ??= this.#connect().catch((error: unknown) => {
      this.#connectLater();
      throw error;
    });
    return this.#line;
  }

  #connectLater(): void {
    this.#line = undefined;
    setTimeout(() => void this.#connected().catch(() => {}), RECONNECT_AFTER_MS).unref();
  }

  async #connect(): Promise<Line> {
    const client = await openClient(this.#url);
    const { rows } = await client.query(
      "SELECT pg_backend_pid() AS address, pg_advisory_lock_shared($1, $2)",
      [locks.process, this.processKey],
    );
    const [{ address }] = rows;
    const pieces: Buffer[] = [];
    client.on("notification", ({ payload = "" }) => {
      const [left, piece] = payload.split(" ");
      pieces.push(Buffer.from(piece, "base64"));
      if (left === "0") this.emit("message", deserialize(Buffer.concat(pieces.splice(0))));
    });
    await client.query(`LISTEN ${channelOf(address)}`);
    client.once("end", () => {
      this.#connectLater();
      this.emit("lost");
    });
    (client.connection.stream as Socket).unref();
    return { client, address };
  }
}

export function sessionOn(url: string): Session {
  return singleton(`session:${url}`, () => new Session(url));
}
