import { Option, type Command } from "commander";
import { ExportRequest } from "#lib/schemas/export.ts";

function choice(name: "table" | "format" | "predictions", description: string): Option {
  const schema = ExportRequest.shape[name];
  return new Option(`--${name} <${name}>`, description)
    .choices(schema.unwrap().options)
    .default(schema.parse(undefined));
}

function withExportOptions(command: Command): Command {
  return command
    .addOption(choice("format", "the file format"))
    .addOption(choice("predictions", "how candles are predicted"))
    .option("--model <model>", "the model that predicts (default: the project's)");
}

/** The commands that take labels out, and bring them in. A project goes by its name or its id. */
export function addHandoverCommands(program: Command): void {
  withExportOptions(program.command("export <project>").addOption(choice("table", "the rows")))
    .description("write a project's table to a file; name the project, or give its id")
    .addOption(
      new Option("--snapshot <name>", "write this snapshot's ZIP instead").conflicts(
        Object.keys(ExportRequest.shape),
      ),
    )
    .requiredOption("--out <file>", "the file to write")
    .action(async (project, options) => (await import("./export.ts")).exportCommand(project, options));

  withExportOptions(program.command("snapshot <project> <name>"))
    .description("freeze every table of a project under a name, with a manifest")
    .action(async (project, name, options) =>
      (await import("./export.ts")).snapshotCommand(project, name, options),
    );

  program
    .command("import-labels <project> <file>")
    .description("add labels from an export, Label Studio, TRAINSET or a plain table")
    .option("--preview", "report what would happen, and store nothing")
    .option("--class <name=class...>", "give a name in the file to a class; NAME= leaves its rows out")
    .option("--add-classes", "add a class for each name that matches none")
    .option("--series <symbol>", "the series that every row goes to")
    .option("--points <candles|windows>", "what a row with one time labels")
    .option("--conflicts <keep|replace>", "what to do where the project's labels disagree (default: keep)")
    .option("--timezone <zone>", "the zone of times that name none (default: UTC)")
    .option("--date-order <order>", "day-first, month-first or year-first")
    .option("--json", "print one JSON value")
    .action(async (project, file, options) =>
      (await import("./import-labels.ts")).importLabelsCommand(project, file, options),
    );

  program
    .command("pack <project>")
    .description("write a project, with its candles and history, to one file")
    .requiredOption("--out <file>", "the file to write")
    .action(async (project, options) => (await import("./backup.ts")).packCommand(project, options));

  program
    .command("unpack <file>")
    .description("add the project in a file that pack wrote")
    .action(async (file) => (await import("./backup.ts")).unpackCommand(file));

  program
    .command("backup <file>")
    .description("copy all data to one file; safe while the server runs")
    .action(async (file) => (await import("./backup.ts")).backupCommand(file));

  program
    .command("restore <file>")
    .description("replace all data with a backup, and keep what was there")
    .action(async (file) => (await import("./backup.ts")).restoreCommand(file));

  program
    .command("move-to-postgres")
    .description("copy the data folder into the empty database named by --database, and verify the copy")
    .action(async () => (await import("./backup.ts")).moveCommand());
}
