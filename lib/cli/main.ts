import { Command } from "commander";
import { messageOf } from "#lib/errors.ts";
import { explained } from "#lib/storage-errors.ts";
import { accountsCommand } from "./accounts-command.ts";
import { addHandoverCommands } from "./handover-commands.ts";
import { withReadOptions } from "./read-options.ts";
import { simulateCommand } from "./simulate.ts";

const program = new Command("candlemark")
  .description("Label candlestick charts while an active learner picks what to ask next.")
  .option("--data <dir>", "the data folder (default: $CANDLEMARK_DATA, or your application-data folder)")
  .option("--database <url>", "keep the data in this PostgreSQL database (default: $CANDLEMARK_DATABASE_URL)")
  .option("--url <url>", "the address at which others reach the server (default: $CANDLEMARK_PUBLIC_URL)")
  .hook("preAction", (command) => {
    const { data, database, url } = command.opts<{ data?: string; database?: string; url?: string }>();
    if (database) process.env.CANDLEMARK_DATABASE_URL = database;
    if (url) process.env.CANDLEMARK_PUBLIC_URL = url;
    if (data) process.env.CANDLEMARK_DATA = data;
  });

// Each command's module loads only when it runs, which keeps start-up quick.
program
  .command("serve", { isDefault: true })
  .description("run the web app")
  .option("--port <port>", "the port; 0 picks a free one", "3000")
  .option("--host <host>", "the address to listen on", "127.0.0.1")
  .action(async (options) => (await import("./serve.ts")).serve(options));

program
  .command("worker")
  .description("run rounds and jobs for the servers that share a PostgreSQL database")
  .option("--jobs <count>", "how many imports, exports and simulations may run at once", "4")
  .action(async (options) => (await import("./worker.ts")).workerCommand(options));

addHandoverCommands(program);

program
  .command("save-model <project>")
  .description("fit a project's model on every label, and write it to a file")
  .option("--format <format>", "json or c (default: c for a file that ends in .c, otherwise json)")
  .requiredOption("--out <file>", "the file to write")
  .action(async (project, options) => (await import("./save-model.ts")).saveModelCommand(project, options));

withReadOptions(program.command("predict <model> <candles>"))
  .description("apply a saved model to a file of candles, and print CSV")
  .option("--json", "print one JSON value")
  .action(async (model, candles, options) => (await import("./predict.ts")).predict(model, candles, options));

withReadOptions(program.command("inspect <files...>"))
  .description("show how files would be imported, and store nothing")
  .option("--json", "print one JSON value")
  .action(async (paths, options) => (await import("./inspect.ts")).inspect(paths, options));

program.addCommand(simulateCommand());
program.addCommand(accountsCommand());

withReadOptions(program.command("import <files...>"))
  .description("store the candles of one or more files")
  .option("--into <series>", "a series' id, or new (default: the series with this symbol and interval)")
  .option("--conflicts <keep|replace>", "what to do where stored candles disagree")
  .option("--json", "print one JSON value")
  .action(async (paths, options) => (await import("./import.ts")).importCommand(paths, options));

program
  .command("fetch <exchange> <symbol>")
  .description("fetch history from bybit or binance; the same command resumes a stopped one")
  .requiredOption("--interval <interval>", "such as 1m, 1h or 1d")
  .requiredOption("--from <date>", "the first day or time, in UTC")
  .option("--to <date>", "the day or time to stop before (default: now)")
  .option("--category <category>", "spot, or on Bybit linear or inverse", "spot")
  .option("--base-url <url>", "another address of the exchange")
  .option("--json", "print one JSON value")
  .action(async (exchange, symbol, options) =>
    (await import("./import.ts")).fetchCommand(exchange, symbol, options),
  );

program
  .command("collect <exchange> <symbol>")
  .description("collect bybit's recent trades")
  .option("--duration <time>", "how long to go on, such as 30s or 8h (default: take the latest only)")
  .option("--category <category>", "spot, linear or inverse", "spot")
  .option("--base-url <url>", "another address of the exchange")
  .option("--json", "print one JSON value")
  .action(async (exchange, symbol, options) =>
    (await import("./import.ts")).collectCommand(exchange, symbol, options),
  );

try {
  await program.parseAsync();
} catch (error) {
  console.error(messageOf(explained(error)));
  // A server or a worker that failed halfway through its start has timers running.
  process.exit(1);
}
