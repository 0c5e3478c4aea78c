import type { Tape } from "./tape.ts";

export interface Swing {
  /** The largest rise or fall from a close to a later high or low. Negative for a fall. */
  size: number;
  /** How far the last close has come back from that high or low. */
  rebound: number;
}

export function largestSwing(tape: Tape, length: number): Swing {
  const { close, high, low, end } = tape;
  const start = tape.before(length);
  let top = close[start];
  let bottom = top;
  let fall = 0;
  let rise = 0;
  let trough = top;
  let peak = top;
  for (let i = start + 1; i <= end; i++) {
    if (top - low[i] > fall) fall = top - (trough = low[i]);
    if (high[i] - bottom > rise) rise = (peak = high[i]) - bottom;
    if (close[i] > top) top = close[i];
    if (close[i] < bottom) bottom = close[i];
  }
  const direction = Math.sign(rise - fall);
  return {
    size: direction * Math.max(rise, fall),
    rebound: direction * ((direction < 0 ? trough : peak) - close[end]),
  };
}
