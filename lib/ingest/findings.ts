import { UserError } from "#lib/errors.ts";
import { countOf, describeProblem, Question, type Problem, type ProblemLog } from "./problems.ts";
import type { DateOrder, ReadSettings } from "./settings.ts";
import type { TableView } from "./table/view.ts";

/** What reading files of any kind has to tell, beside their rows. */
export interface Findings {
  /** The rows that were left out, up to ten thousand; `problemCount` counts them all. */
  problems: Problem[];
  problemCount: number;
  /** What was assumed or changed. */
  notes: string[];
  table?: TableView;
  /** Set where dates needed an order. */
  dateOrder?: DateOrder;
  /** Why this reading may not be stored, and the setting that could change that. */
  refusal?: { setting: keyof ReadSettings; message: string };
}

const TOLERATED_SHARE = 0.1;
const TOLERATED_FOOTER_LINES = 5;

/** Runs a reading. A refusal that a setting could lift comes back with all that was learned. */
export async function gatherFindings(
  tables: readonly { name: string }[],
  log: ProblemLog,
  read: (findings: Findings) => Promise<void>,
): Promise<Findings> {
  const findings: Findings = { problems: [], problemCount: 0, notes: [] };
  try {
    await read(findings);
  } catch (error) {
    if (!(error instanceof Question)) throw error;
    findings.refusal = { setting: error.setting, message: error.message };
  }
  const fileOrder = new Map(tables.map(({ name }, index) => [name, index]));
  const rank = ({ file }: Problem) => fileOrder.get(file) ?? 0;
  const problems = log.listed.sort((a, b) => rank(a) - rank(b) || a.line - b.line);
  return { ...findings, problems, problemCount: log.total, notes: [...new Set(findings.notes)] };
}

export function unlessRefused<Reading extends Findings>(reading: Reading): Reading {
  if (reading.refusal) throw new Question(reading.refusal.setting, reading.refusal.message);
  return reading;
}

export function onlySeries<One>(series: readonly One[], file: string): One {
  if (series.length === 1) return series[0];
  throw new UserError("unreadable", `${file} holds ${series.length} symbols. Choose one with --symbol.`);
}

/** A few bad rows do not block a good file; many mean that it is being read wrongly. */
export function checkProblems(log: ProblemLog, good: number, noun: string, settings: ReadSettings): void {
  const { counts, first } = log;
  const bad = counts.fault + Math.max(0, counts.stray - TOLERATED_FOOTER_LINES);
  const example = first.fault ?? first.stray ?? first.empty;
  if (!example || (good > 0 && (settings.skipBadRows || bad <= TOLERATED_SHARE * (good + bad)))) return;
  if (good === 0) throw new Question("columns", `${describeProblem(example)} No row is a usable ${noun}.`);
  throw new Question(
    "skipBadRows",
    `${describeProblem(example)} ${bad.toLocaleString("en-US")} of ${countOf(good + bad, "row")} cannot be used, ` +
      "which is more than one in ten. Correct the file or the settings, or skip those rows (--skip-bad-rows).",
  );
}

export function zoneNotes(sawWallClock: boolean, { timezone }: ReadSettings): string[] {
  if (sawWallClock) return [`Times with no zone were read as ${timezone ?? "UTC"}.`];
  return timezone ? [`The times carry their own zone, so ${timezone} was not applied.`] : [];
}

/** The `symbol` setting names a file's only series, or picks one of several. Rows with no symbol are under "". */
export function pickSymbols<Held>(
  bySymbol: ReadonlyMap<string, Held>,
  { symbol }: ReadSettings,
  notes: string[],
): [symbol: string | undefined, Held][] {
  const picked = bySymbol.keys().find((name) => name.toLowerCase() === symbol?.toLowerCase());
  if (bySymbol.size > 1 && symbol) {
    const outcome = picked ? `Only ${picked} was read.` : `Each keeps its name, as none is ${symbol}.`;
    notes.push(`There are ${bySymbol.size} symbols. ${outcome}`);
  }
  return [...bySymbol]
    .filter(([name]) => !picked || name === picked)
    .map(([name, held]) => [(bySymbol.size === 1 && symbol) || name || undefined, held]);
}
