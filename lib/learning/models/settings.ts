import { UserError } from "#lib/errors.ts";
import { findNamed, type Named } from "../named.ts";

interface NumberSetting extends Named {
  kind: "number";
  least: number;
  most: number;
  whole?: boolean;
  usual: number;
}

interface ChoiceSetting<Choice = string> extends Named {
  kind: "choice";
  choices: readonly Choice[];
  usual: Choice;
}

export type Setting = NumberSetting | ChoiceSetting;

/** By name. Whatever is left out takes its usual value, and a number may be given as text. */
export type ModelSettings = Record<string, number | string>;

export type ValuesOf<List extends readonly Setting[]> = {
  [Entry in List[number] as Entry["name"]]: Entry extends { choices: readonly (infer Choice)[] }
    ? Choice
    : number;
};

export function describeLimits(setting: Setting): string {
  return setting.kind === "choice"
    ? `one of ${setting.choices.join(", ")}`
    : `a ${setting.whole ? "whole " : ""}number from ${setting.least} to ${setting.most}`;
}

/** A value for each of a model's settings. */
export function checkModelSettings<List extends readonly Setting[]>(
  { name: model, settings }: { name: string; settings: List },
  given: ModelSettings = {},
): ValuesOf<List> {
  const values = Object.fromEntries(settings.map(({ name, usual }) => [name, usual]));
  for (const [name, written] of Object.entries(given)) {
    if (settings.length === 0) {
      throw new UserError("invalid", `The ${model} model has no settings. Leave out "${name}".`);
    }
    const setting = findNamed(settings, name, `setting of the ${model} model`);
    const value = read(setting, String(written).trim().toLowerCase());
    if (value === undefined) {
      const limits = describeLimits(setting);
      throw new UserError("invalid", `The ${model} model's ${name} cannot be "${written}". Give ${limits}.`);
    }
    values[name] = value;
  }
  return values as ValuesOf<List>;
}

function read(setting: Setting, text: string): number | string | undefined {
  if (setting.kind === "choice") return setting.choices.find((choice) => choice === text);
  const value = text === "" ? NaN : Number(text);
  const fits = value >= setting.least && value <= setting.most;
  return fits && (!setting.whole || Number.isInteger(value)) ? value : undefined;
}

export function realNumber<Name extends string>(
  name: Name,
  summary: string,
  least: number,
  most: number,
  usual: number,
): NumberSetting & { name: Name } {
  return { name, summary, kind: "number", least, most, usual };
}

export function wholeNumber<Name extends string>(
  ...parts: Parameters<typeof realNumber<Name>>
): NumberSetting & { name: Name } {
  return { ...realNumber(...parts), whole: true };
}

/** The first choice is the usual one. */
export function oneOf<Name extends string, const Choice extends string>(
  name: Name,
  summary: string,
  choices: readonly Choice[],
): ChoiceSetting<Choice> & { name: Name } {
  return { name, summary, kind: "choice", choices, usual: choices[0] };
}
