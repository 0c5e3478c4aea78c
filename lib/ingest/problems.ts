import { UserError } from "#lib/errors.ts";
import type { ReadSettings } from "./settings.ts";

/** A row that was left out. Where a file has no lines, `line` counts its records. */
export interface Problem {
  file: string;
  line: number;
  message: string;
}

const MAX_LISTED = 10_000;

export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en-US")} ${count === 1 ? noun : plural}`;
}

export function describeProblem({ file, line, message }: Problem): string {
  return `${file}, line ${line.toLocaleString("en-US")}: ${message}`;
}

/** A cell's text, short enough to stand in a message. */
export function quote(text: string): string {
  const shown = text.replaceAll(/\p{Cc}/gu, " ");
  return `"${shown.length > 40 ? `${shown.slice(0, 40)}…` : shown}"`;
}

/** A refusal that one of the settings can lift. */
export class Question extends UserError {
  readonly setting: keyof ReadSettings;

  constructor(setting: keyof ReadSettings, message: string) {
    super("unreadable", message);
    this.setting = setting;
  }
}

/**
 * `fault`: the row is wrong. `stray`: it is not data, like a footer. `empty`: it has a time and no
 * values. `repeat`: it is a copy of another row.
 */
type ProblemKind = "fault" | "stray" | "empty" | "repeat";

export class ProblemLog {
  readonly listed: Problem[] = [];
  readonly counts: Record<ProblemKind, number> = { fault: 0, stray: 0, empty: 0, repeat: 0 };
  readonly first: Partial<Record<ProblemKind, Problem>> = {};
  total = 0;

  /** The message is a function, because a wrong file may have millions of them that nobody reads. */
  add(kind: ProblemKind, file: string, line: number, explain: () => string): void {
    this.counts[kind]++;
    if (++this.total > MAX_LISTED && this.first[kind]) return;
    const problem = { file, line, message: explain() };
    this.first[kind] ??= problem;
    this.listed.push(problem);
  }
}
