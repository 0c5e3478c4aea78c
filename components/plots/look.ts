/** Props that give every plot the page's tokens. */
export const axis = {
  stroke: "var(--line-strong)",
  tick: { fill: "var(--muted)", fontSize: 11 },
  tickLine: false,
} as const;

export const grid = { stroke: "var(--line)", vertical: false } as const;

export const tooltip = {
  isAnimationActive: false,
  cursor: { stroke: "var(--line-strong)" },
  itemStyle: { color: "var(--text)", padding: 0 },
  contentStyle: {
    background: "var(--raised)",
    border: "1px solid var(--line-strong)",
    borderRadius: "var(--radius)",
  },
} as const;

export const legend = { labelStyle: { color: "var(--muted)" }, itemSorter: null } as const;

export const line = { isAnimationActive: false, dot: false, strokeWidth: 2 } as const;

export const band = {
  isAnimationActive: false,
  stroke: "none",
  fillOpacity: 0.15,
  activeDot: false,
} as const;

export function axisTitle(value: string): {
  value: string;
  position: "insideBottom";
  fill: string;
  fontSize: number;
} {
  return { value, position: "insideBottom", fill: "var(--muted)", fontSize: 11 };
}

/** A line that another is measured against. */
export const benchmark = {
  stroke: "var(--muted)",
  strokeWidth: 1,
  strokeDasharray: "4 4",
  legendType: "plainline",
} as const;

export const labelsAxis = {
  ...axis,
  dataKey: "labels",
  type: "number",
  domain: [0, "dataMax"],
  height: 40,
  label: axisTitle("Training labels"),
} as const;
