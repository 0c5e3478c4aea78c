import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { indicatorTitles } from "#components/chart/indicator-lines.ts";
import { Button, IconButton } from "#components/ui/button.tsx";
import { Dialog } from "#components/ui/dialog.tsx";
import { Row } from "#components/ui/layout.tsx";
import { Indicator, LONGEST_PERIOD, MOST_INDICATORS } from "#lib/schemas/explorer.ts";

const usual: Indicator[] = [
  { name: "sma", period: 50 },
  { name: "ema", period: 20 },
  { name: "bollinger", period: 20 },
  { name: "rsi", period: 14 },
  { name: "atr", period: 14 },
];

interface Props {
  chosen: readonly Indicator[];
  onChange: (indicators: Indicator[]) => void;
  onClose: () => void;
}

export function IndicatorsDialog({ chosen, onChange, onClose }: Props): ReactNode {
  const setPeriod = (index: number, period: string): void => {
    const { data } = Indicator.safeParse({ ...chosen[index], period });
    if (data) onChange(chosen.with(index, data));
  };
  return (
    <Dialog title="Indicators" onClose={onClose}>
      <Row>
        {usual.map((indicator) => (
          <Button
            key={indicator.name}
            disabled={chosen.length >= MOST_INDICATORS}
            onClick={() => onChange([...chosen, indicator])}
          >
            <Plus aria-label="Add" /> {indicatorTitles[indicator.name]}
          </Button>
        ))}
      </Row>
      {chosen.map(({ name, period }, index) => (
        <Row key={`${index} of ${chosen.length}`}>
          <span style={{ flex: 1 }}>{indicatorTitles[name]}</span>
          <input
            type="number"
            aria-label={`Period of indicator ${index + 1}`}
            min={2}
            max={LONGEST_PERIOD}
            defaultValue={period}
            onChange={({ target }) => setPeriod(index, target.value)}
            onBlur={({ target }) => (target.value = String(period))}
          />
          <small>bars</small>
          <IconButton
            label={`Remove indicator ${index + 1}`}
            onClick={() => onChange(chosen.toSpliced(index, 1))}
          >
            <Trash2 />
          </IconButton>
        </Row>
      ))}
      <small>
        Periods count the bars on screen, from 2 to {LONGEST_PERIOD}. Zooming out merges candles into a longer
        timeframe, and the legend names it.
      </small>
    </Dialog>
  );
}
