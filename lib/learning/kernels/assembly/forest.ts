// A node is the byte offset of its feature, a threshold, the address of the first of its two adjacent
// children, and each class's share. A leaf has an infinite threshold, and is its own child.
export const THRESHOLD: usize = 4;
export const CHILD: usize = 8;
export const SHARES: usize = 12;

@inline
function descend(node: usize, sample: usize, nodeSize: usize): usize {
  const isAbove = load<f32>(sample + load<usize>(node)) > load<f32>(node, THRESHOLD);
  return load<usize>(node, CHILD) + <usize>isAbove * nodeSize;
}

@inline
function addShares(sums: usize, leaf: usize, width: usize): void {
  for (let c: usize = 0; c < width; c += 4) store<f32>(sums + c, load<f32>(sums + c) + load<f32>(leaf + c, SHARES));
}

/** Sums the leaves' shares over the trees, whose roots come first in memory. */
export function sumLeaves(samples: usize, rows: usize, columns: usize, trees: usize, classes: usize, out: usize): void {
  const width = classes * 4;
  const size = SHARES + width;
  memory.fill(out, 0, rows * width);
  const last = (trees - 1) * size;
  for (let root: usize = 0; root <= last; root += 4 * size) {
    for (let row: usize = 0; row < rows; row++) {
      const sample = samples + row * columns * 4;
      // Four trees in step, so that each one's wait for memory overlaps the others'.
      let a = root, b = min(a + size, last), c = min(b + size, last), d = min(c + size, last);
      let before: usize;
      do {
        before = a + b + c + d;
        a = descend(a, sample, size);
        b = descend(b, sample, size);
        c = descend(c, sample, size);
        d = descend(d, sample, size);
      } while (a + b + c + d != before);
      addShares(out + row * width, a, width);
      if (root + size <= last) addShares(out + row * width, b, width);
      if (root + 2 * size <= last) addShares(out + row * width, c, width);
      if (root + 3 * size <= last) addShares(out + row * width, d, width);
    }
  }
}
