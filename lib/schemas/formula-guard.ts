/** Spreadsheets run a cell that starts with one of these, unless it is just a number. */
const FORMULA = /^(?![-+]?\d+(\.\d+)?$)\s*[=+\-@＝＋－＠]|^[\t\r\n]/;

/** Text that already looks guarded is guarded again, so that reading it back is exact. */
function needsGuard(text: string): boolean {
  return FORMULA.test(text.replace(/^'+/, ""));
}

export function guardFormula(text: string): string {
  return needsGuard(text) ? `'${text}` : text;
}

export function unguardFormula(text: string): string {
  return text.startsWith("'") && needsGuard(text) ? text.slice(1) : text;
}
