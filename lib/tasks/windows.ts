/** Windows of one length, as columns, in order of market and then of time. */
export interface Windows {
  /** Each window's index among the project's markets. */
  market: Uint16Array;
  /** The index of each window's last candle in its market. */
  last: Int32Array;
}

export interface Window {
  market: number;
  last: number;
}

export interface LabelledWindow extends Window {
  classIndex: number;
  /** For scores only, whose `classIndex` is 0. */
  value?: number;
  /** 1 for an ordinary answer; less for one of the many windows inside a painted range. */
  weight: number;
}

export function windowAt({ market, last }: Windows, row: number): Window {
  return { market: market[row], last: last[row] };
}

export function packWindows(windows: readonly Window[]): Windows {
  return {
    market: Uint16Array.from(windows, ({ market }) => market),
    last: Int32Array.from(windows, ({ last }) => last),
  };
}

/** Lays the markets end to end on one line, far enough apart that no spacing reaches across. */
export function positionOf({ market, last }: Window): number {
  return market * 2 ** 32 + last;
}
