import type { Condition, RuleList } from "#lib/learning/models/indicator-rules.ts";
import { cNumber } from "../syntax.ts";
import { talliesInC } from "./tallies.ts";

function conditionInC({ feature, above, threshold }: Condition): string {
  return `features[${feature}] ${above ? ">" : "<="} ${cNumber(threshold)}`;
}

export function rulesInC({ rules, otherwise }: RuleList): string {
  const tests = rules.map(
    ({ conditions }, i) => `  if (${conditions.map(conditionInC).join(" && ")}) return ${i};\n`,
  );
  return `static int first_match(const float *features) {
${tests.join("") || "  (void)features;\n"}  return ${rules.length};
}

${talliesInC([...rules, otherwise])}`;
}
