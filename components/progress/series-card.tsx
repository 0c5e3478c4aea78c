import { useState, type ReactNode } from "react";
import { useApi } from "#components/data/use-api.ts";
import { SeriesPlot } from "#components/plots/series-plot.tsx";
import { useProject } from "#components/projects/project-context.tsx";
import { ClassName } from "#components/ui/class-name.tsx";
import { Card, Row } from "#components/ui/layout.tsx";
import { Loaded } from "#components/ui/notice.tsx";
import { overview } from "#lib/api/endpoints/progress.ts";
import { formatInterval } from "#lib/market/interval.ts";

export function SeriesCard(): ReactNode {
  const { id, series, classes, cut } = useProject();
  const [chosen, choose] = useState(series[0]);
  const points = useApi(overview, { id, query: { seriesId: chosen.id } });
  const picker = series.length > 1 && (
    <select
      aria-label="Series"
      value={chosen.id}
      onChange={({ target }) => choose(series[target.selectedIndex])}
    >
      {series.map((each) => (
        <option key={each.id} value={each.id}>
          {each.symbol} · {formatInterval(each.interval)}
        </option>
      ))}
    </select>
  );
  return (
    <Card
      title="The series by the model's class"
      intro="From a model fitted on every label, so it is a picture of what was learnt and no backtest."
      actions={picker}
    >
      <Loaded query={points}>
        {(data) => <SeriesPlot points={data} classes={classes} interval={chosen.interval} cut={cut} />}
      </Loaded>
      <Row>
        {points.data?.[0].classIndex === null ? (
          <small>The colours appear once two classes have labels.</small>
        ) : (
          classes.map((labelClass) => <ClassName key={labelClass.code} of={labelClass} />)
        )}
      </Row>
    </Card>
  );
}
