import { useState, type ReactNode } from "react";
import { Button } from "#components/ui/button.tsx";
import { formatCount, formatPercent } from "#components/ui/format.ts";
import { Card } from "#components/ui/layout.tsx";
import type { TeamReport } from "#lib/tasks/team.ts";
import { formatCoefficient, formatRange, whyNoCoefficient } from "./coefficient-text.ts";

/** Fifty analysts make over a thousand pairs. */
const SHOWN_AT_FIRST = 15;

export function PairsCard({ pairs }: Pick<TeamReport, "pairs">): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const sorted = pairs.toSorted(
    (a, b) => (a.kappa?.value ?? 2) - (b.kappa?.value ?? 2) || b.shared - a.shared,
  );
  const showAll = !showsAll && pairs.length > SHOWN_AT_FIRST && (
    <Button onClick={() => setShowsAll(true)}>Show all {formatCount(pairs.length)}</Button>
  );
  return (
    <Card title="Pairs" intro="Cohen's kappa, lowest first." actions={showAll}>
      <table>
        <thead>
          <tr>
            <th>Analysts</th>
            <th className="number">Shared</th>
            <th className="number">Same class</th>
            <th className="number">Kappa</th>
            <th className="number">95% interval</th>
          </tr>
        </thead>
        <tbody>
          {sorted
            .slice(0, showsAll ? undefined : SHOWN_AT_FIRST)
            .map(({ analysts, shared, agreement, kappa }) => (
              <tr key={JSON.stringify(analysts)}>
                <th scope="row">{analysts.join(" and ")}</th>
                <td className="number">{formatCount(shared)}</td>
                <td className="number">{formatPercent(agreement)}</td>
                <td className="number">{formatCoefficient(kappa)}</td>
                <td className="number">
                  <small>{kappa ? formatRange(kappa) : whyNoCoefficient(shared)}</small>
                </td>
              </tr>
            ))}
        </tbody>
      </table>
    </Card>
  );
}
