/**
 * For each row, `start` plus one row of `table` for each feature: the one whose place among the feature's `bins` rows
 * is the number of its edges that the value exceeds. Rows of edges and of the table are padded to fours.
 */
export function sumBins(values: usize, rows: usize, columns: usize, edges: usize, edgeWidth: usize, bins: usize, table: usize, start: usize, classes: usize, out: usize): void {
  const width = ((classes + 3) & ~3) * 4;
  for (let row: usize = 0; row < rows; row++, values += 4 * columns, out += 4 * classes) {
    for (let lane: usize = 0; lane < width; lane += 16) {
      let sum = v128.load(start + lane);
      for (let feature: usize = 0, edge = edges; feature < columns; feature++) {
        const value = v128.load32_splat(values + 4 * feature);
        let bin = feature * bins;
        for (const end = edge + edgeWidth; edge < end; edge += 16) bin += popcnt(i32x4.bitmask(f32x4.gt(value, v128.load(edge))));
        sum = f32x4.add(sum, v128.load(table + bin * width + lane));
      }
      v128.store(out + lane, sum);
    }
  }
}
