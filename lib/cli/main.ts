import { Command } from "commander";
import { messageOf } from "#lib/errors.ts";
import { withReadOptions } from "./read-options.ts";

const program = new Command("candlemark")
  .description("Label candlestick charts while an active learner picks what to ask next.")
  .option("--data <dir>", "the data folder (default: $CANDLEMARK_DATA, or your application-data folder)");

withReadOptions(program.command("inspect <files...>"))
  .description("show how files would be imported, and store nothing")
  .option("--json", "print one JSON value")
  .action(async (paths, options) => (await import("./inspect.ts")).inspect(paths, options));

try {
  await program.parseAsync();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
