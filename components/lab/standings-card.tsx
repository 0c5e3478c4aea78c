import type { ReactNode } from "react";
import { OnlyFor } from "#components/accounts/only-for.tsx";
import { useAction } from "#components/data/use-api.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { Button } from "#components/ui/button.tsx";
import { Card } from "#components/ui/layout.tsx";
import { ErrorNotice } from "#components/ui/notice.tsx";
import { changeProject } from "#lib/api/endpoints/projects.ts";
import type { Comparison, Standing } from "#lib/tasks/lab/compare.ts";
import { metrics } from "./comparison-text.ts";
import styles from "./lab.module.css";
import { variantName } from "./variant-name.ts";

export function StandingsCard({ result }: { result: Comparison }): ReactNode {
  const { id, settings } = useProject();
  const adopt = useAction(changeProject);
  const { title, baseline, format } = metrics[result.metric];
  const numbers = (values: number[]): ReactNode =>
    values.map((value, index) => (
      <td key={index} className="number">
        {format(value)}
      </td>
    ));
  const cells = ({ byFold, value, low, high, calibration }: Standing): ReactNode => (
    <>
      {numbers([...byFold, value])}
      <td className="number">
        {format(low)} to {format(high)}
      </td>
      {numbers([calibration.gap])}
    </>
  );
  return (
    <Card
      title={`${title} by fold`}
      intro="The best of several rows is partly luck. For what to expect of it, read the row that chose as it went."
    >
      <table className={styles.figures}>
        <thead>
          <tr>
            <th>Model</th>
            {[
              ...result.folds.map((_, fold) => `Fold ${fold + 1}`),
              "All",
              "95% interval",
              "Calibration gap",
              "Queue",
            ].map((heading) => (
              <th key={heading} className="number">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {result.request.variants.map((variant, index) => {
            const name = variantName(variant);
            const isFavourite = index === result.favourite && result.variants.length > 1;
            return (
              <tr key={index}>
                <th scope="row">
                  {name} {isFavourite && <small>best so far</small>}
                </th>
                {cells(result.variants[index])}
                <td className="number">
                  {name === variantName(settings) ? (
                    <small>In use</small>
                  ) : (
                    <OnlyFor circle="owners">
                      <Button
                        aria-label={`Adopt ${name}`}
                        disabled={adopt.isPending}
                        onClick={() => adopt.mutate({ id, body: { settings: variant } })}
                      >
                        Adopt
                      </Button>
                    </OnlyFor>
                  )}
                </td>
              </tr>
            );
          })}
          <tr>
            <th scope="row">
              <strong>Choosing as it went</strong>
            </th>
            {cells(result.nested)}
          </tr>
          <tr>
            <th scope="row">{baseline}</th>
            {numbers([...result.folds.map((fold) => fold.baseline), result.baseline])}
          </tr>
        </tbody>
      </table>
      <ErrorNotice error={adopt.error} />
    </Card>
  );
}
