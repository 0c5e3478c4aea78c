import { types } from "pg";
import { inTransaction, type Row, type Tables } from "../tables/tables.ts";
import { openClient } from "./driver.ts";
import { locks } from "./locks.ts";

const BEGIN_WRITE = `BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL synchronous_commit = on;
  SELECT pg_advisory_xact_lock(${locks.write}, 0); SET CONSTRAINTS ALL DEFERRED`;

export async function postgresTables(url: string): Promise<Tables> {
  const client = await openClient(url);
  await client.query("SET DateStyle = ISO; SET extra_float_digits = 3");
  client.setTypeParser(types.builtins.BOOL, (text) => Number(text === "t"));
  client.setTypeParser(types.builtins.INT8, Number);
  client.setTypeParser(types.builtins.JSON, String);
  client.setTypeParser(types.builtins.TIMESTAMP, (text) =>
    new Date(`${text}Z`).toISOString().replace("Z", "+00:00"),
  );
  const execute = (sql: string): unknown => client.query(sql);
  const run: Tables["run"] = async (sql, values) => {
    let count = 0;
    return (
      await client.query<Row>(
        sql.replaceAll("?", () => `$${++count}`),
        values,
      )
    ).rows;
  };
  const sequence = "pg_get_serial_sequence(quote_ident(?), ?)";
  return {
    run,
    async *scan(sql, values, rowsAtOnce) {
      const cursor = `"${crypto.randomUUID()}"`;
      await run(`DECLARE ${cursor} NO SCROLL CURSOR FOR ${sql}`, values);
      for (let rows; (rows = await run(`FETCH ${rowsAtOnce} FROM ${cursor}`)).length > 0;) yield* rows;
      await run(`CLOSE ${cursor}`);
    },
    read: (work) => inTransaction(execute, "BEGIN ISOLATION LEVEL REPEATABLE READ", work),
    write: (work) => inTransaction(execute, BEGIN_WRITE, work),
    async lastNumber(table, column) {
      const [{ last }] = await run(`SELECT pg_sequence_last_value(${sequence}) AS last`, [table, column]);
      return Number(last);
    },
    async setLastNumber(table, column, last) {
      if (last > 0) await run(`SELECT setval(${sequence}, ?)`, [table, column, last]);
    },
    [Symbol.asyncDispose]: () => client.end(),
  };
}
