/** The precision at each distinct score, weighted by the recall that it adds. Zero with no positives. */
export function averagePrecision(isPositive: (row: number) => boolean, scores: Float32Array): number {
  const ranked = [...scores.keys()].sort((a, b) => scores[b] - scores[a]);
  let hits = 0;
  let counted = 0;
  let area = 0;
  ranked.forEach((row, rank) => {
    if (isPositive(row)) hits++;
    if (rank + 1 < ranked.length && scores[ranked[rank + 1]] === scores[row]) return;
    area += ((hits - counted) * hits) / (rank + 1);
    counted = hits;
  });
  return hits > 0 ? area / hits : 0;
}
