import { hash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { UserError } from "#lib/errors.ts";
import { featureSets } from "#lib/features/registry.ts";
import { readTypedArrays, writeTypedArrays } from "#lib/learning/models/parameters-json.ts";
import { models } from "#lib/learning/models/registry.ts";
import { SavedModel } from "./saved-model.ts";

const FORMAT = "candlemark-model";
/** Raise it whenever a feature's formula or a model's parameters change their meaning. */
const VERSION = 1;
const MOST_MEGABYTES = 500;

/** Of the values, so that a file may be laid out again or have its keys sorted. */
function checksumOf(contents: unknown): string {
  const text = JSON.stringify(contents, (key, held: unknown) => {
    const value = writeTypedArrays(key, held);
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
  return hash("sha256", text);
}

/** A line for each field, so that the top of the file can be read. */
export function writeModelJson(saved: SavedModel): string {
  const fields = Object.entries({ format: FORMAT, version: VERSION, checksum: checksumOf(saved), ...saved });
  const lines = fields.map(([name, value]) => `  "${name}": ${JSON.stringify(value, writeTypedArrays)}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}

export async function readModelFile(path: string): Promise<SavedModel> {
  const refuse = (why: string): UserError => new UserError("unreadable", `${basename(path)} ${why}`);
  const foreign = refuse(
    "is not a Candlemark model. Give the JSON file that save-model or the Lab's Model page made.",
  );
  const damaged = refuse("is damaged, or was changed after it was saved. Save the model again.");

  const info = await stat(path).catch(() => undefined);
  if (!info?.isFile()) throw new UserError("not-found", `There is no model file at ${path}.`);
  if (info.size > MOST_MEGABYTES * 1e6) throw refuse(`is over ${MOST_MEGABYTES} MB, too large for a model.`);
  const text = new TextDecoder().decode(await readFile(path));
  let file: Record<string, unknown>;
  try {
    file = Object(JSON.parse(text, readTypedArrays));
  } catch {
    throw text.includes(`"${FORMAT}"`) ? damaged : foreign;
  }

  const { format, version, checksum, ...contents } = file;
  if (format !== FORMAT) throw foreign;
  const newer = refuse("was saved by a newer Candlemark than this one. Upgrade to use it.");
  if (Number(version) > VERSION) throw newer;
  if (version !== VERSION || checksum !== checksumOf(contents)) throw damaged;
  // The file is as it was written, so whatever is unknown in it came later than this program.
  const { data: saved } = SavedModel.safeParse(contents);
  if (!saved || !isKnown(saved)) throw newer;
  return saved;
}

function isKnown({ model, features, window }: SavedModel): boolean {
  const set = featureSets.find(({ name }) => name === features.set);
  return (
    models.some(({ name }) => name === model.name) && isDeepStrictEqual(set?.names(window), features.names)
  );
}
