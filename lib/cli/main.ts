import { Command } from "commander";
import { messageOf } from "#lib/errors.ts";

const program = new Command("candlemark")
  .description("Label candlestick charts while an active learner picks what to ask next.")
  .option("--data <dir>", "the data folder (default: $CANDLEMARK_DATA, or your application-data folder)");

try {
  await program.parseAsync();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
