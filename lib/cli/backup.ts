import { dataFolder, dataPlace } from "#lib/paths.ts";
import { backUp, moveToPostgres, packProject, restore, unpackProject } from "#lib/services/backups.ts";
import { findProject } from "#lib/services/projects.ts";
import { deliver } from "./export.ts";
import { sourceFiles } from "./read-options.ts";

export async function backupCommand(file: string): Promise<void> {
  await backUp(file);
  console.log(`Backed up ${dataPlace()} to ${file}`);
}

export async function restoreCommand(file: string): Promise<void> {
  const kept = await restore(file);
  console.log(`Restored ${file} into ${dataPlace()}`);
  if (kept) console.log(`What was there is kept as ${kept}`);
}

export async function moveCommand(): Promise<void> {
  const tally = await moveToPostgres();
  for (const [table, rows] of tally) if (rows > 0) console.log(`${String(rows).padStart(10)} ${table}`);
  console.log(`Every row is in ${dataPlace()}, and reads back the same. ${dataFolder()} keeps its own copy.`);
}

export async function packCommand(idOrName: string, { out }: { out: string }): Promise<void> {
  const { id, name } = await findProject(idOrName);
  await deliver(await packProject(id), out);
  console.log(`Packed "${name}" into ${out}`);
}

export async function unpackCommand(file: string): Promise<void> {
  const { id, name } = await unpackProject(sourceFiles([file])[0]);
  console.log(`Added "${name}", with the id ${id}`);
}
