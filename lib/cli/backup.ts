import { dataFolder } from "#lib/paths.ts";
import { backUp, packProject, restore, unpackProject } from "#lib/services/backups.ts";
import { findProject } from "#lib/services/projects.ts";
import { deliver } from "./export.ts";
import { sourceFiles } from "./read-options.ts";

export function backupCommand(file: string): void {
  backUp(file);
  console.log(`Backed up ${dataFolder()} to ${file}`);
}

export function restoreCommand(file: string): void {
  const kept = restore(file);
  console.log(`Restored ${file} into ${dataFolder()}`);
  if (kept) console.log(`What was there is kept as ${kept}`);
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
