import { SHARED_NEEDED } from "#lib/learning/agreement/votes.ts";
import type { Estimate } from "#lib/learning/evaluation/block-interval.ts";

export function formatCoefficient(estimate: Estimate | null): string {
  return estimate?.value.toFixed(2) ?? "–";
}

export function formatRange({ low, high }: Estimate): string {
  return `${low.toFixed(2)} to ${high.toFixed(2)}`;
}

export function whyNoCoefficient(shared: number): string {
  return shared < SHARED_NEEDED ? `Needs ${SHARED_NEEDED} shared samples` : "Every answer is the same";
}
