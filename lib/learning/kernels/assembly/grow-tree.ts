import { CHILD, SHARES, THRESHOLD } from "./forest";

// An example is its class, its weight and then its features.
const WEIGHT: usize = 4;
const FEATURES: usize = 8;

let features: usize, classes: usize, tries: usize;
/** Room for four sums a class. */
let sums: usize;
let nextNode: usize;
let noise: v128 = i32x4.splat(0);

/** Splits try `triesOfFour` runs of four adjacent features. */
export function startForest(featureCount: usize, classCount: usize, triesOfFour: usize, sumsAt: usize, nodesAt: usize, seed: i32): void {
  features = featureCount;
  classes = classCount;
  tries = triesOfFour;
  sums = sumsAt;
  nextNode = nodesAt;
  noise = i32x4.mul(i32x4.splat(seed | 1), i32x4(0x2545f491, 0x4f6cdd1d, 0x6c078965, 0x1b873593));
}

/** Four uniform draws from [0, 1). Marsaglia's xorshift, 2003. */
@inline
function random(): v128 {
  noise = v128.xor(noise, i32x4.shl(noise, 13));
  noise = v128.xor(noise, i32x4.shr_u(noise, 17));
  noise = v128.xor(noise, i32x4.shl(noise, 5));
  return f32x4.mul(f32x4.convert_i32x4_s(i32x4.shr_u(noise, 8)), f32x4.splat(1.0 / 16777216.0));
}

/** Grows `node` on the examples whose addresses lie from `from` to `to`. Returns where the nodes end. */
export function growTree(node: usize, from: usize, to: usize): usize {
  memory.fill(node, 0, SHARES + classes * 4);
  store<f32>(node, Infinity, THRESHOLD);
  store<usize>(node, node, CHILD);
  const isMixed = countShares(node, from, to);
  if (!isMixed || !chooseSplit(node, from, to)) {
    normaliseShares(node);
    return nextNode;
  }

  let middle = from;
  for (let at = from; at < to; at += 4) {
    const example = load<usize>(at);
    store<usize>(at, load<usize>(middle));
    store<usize>(middle, example);
    middle += <usize>(load<f32>(example + load<usize>(node), FEATURES) <= load<f32>(node, THRESHOLD)) * 4;
  }
  const left = nextNode;
  const right = left + SHARES + classes * 4;
  nextNode += 2 * (right - left);
  store<usize>(node, left, CHILD);
  growTree(left, from, middle);
  return growTree(right, middle, to);
}

/** Adds up the classes' weights in the node. True if there is more than one class. */
function countShares(node: usize, from: usize, to: usize): bool {
  let differences: usize = 0;
  for (let at = from; at < to; at += 4) {
    const example = load<usize>(at);
    const share = node + 4 * load<usize>(example);
    store<f32>(share, load<f32>(share, SHARES) + load<f32>(example, WEIGHT), SHARES);
    differences |= load<usize>(example) ^ load<usize>(load<usize>(from));
  }
  return differences != 0;
}

function normaliseShares(node: usize): void {
  const end = node + classes * 4;
  let total: f32 = 0;
  for (let at = node; at < end; at += 4) total += load<f32>(at, SHARES);
  for (let at = node; at < end; at += 4) {
    store<f32>(at, total > 0 ? load<f32>(at, SHARES) / total : <f32>1 / <f32>classes, SHARES);
  }
}

/** Cuts some features at random, and keeps the cut that leaves the least Gini impurity. */
function chooseSplit(node: usize, from: usize, to: usize): bool {
  let best: f32 = 0;
  for (let tried: usize = 0; tried < tries; tried++) {
    const offset = <usize>(f32x4.extract_lane(random(), 0) * <f32>(features - 3)) * 4;
    let low = f32x4.splat(Infinity), high = f32x4.splat(-Infinity);
    for (let at = from; at < to; at += 4) {
      const values = v128.load(load<usize>(at) + offset, FEATURES);
      low = f32x4.pmin(low, values);
      high = f32x4.pmax(high, values);
    }
    const cuts = f32x4.add(low, f32x4.mul(random(), f32x4.sub(high, low)));
    v128.store(sums, v128.and(purities(node, from, to, offset, cuts), f32x4.lt(cuts, high)));
    v128.store(sums, cuts, 16);
    for (let lane: usize = 0; lane < 16; lane += 4) {
      if (load<f32>(sums + lane) <= best) continue;
      best = load<f32>(sums + lane);
      store<usize>(node, offset + lane);
      store<f32>(node, load<f32>(sums + lane, 16), THRESHOLD);
    }
  }
  return best > 0;
}

@inline
function purities(node: usize, from: usize, to: usize, offset: usize, cuts: v128): v128 {
  const zero = f32x4.splat(0);
  for (let c: usize = 0; c < classes; c++) v128.store(sums + 16 * c, zero);
  for (let at = from; at < to; at += 4) {
    const example = load<usize>(at);
    const sum = sums + 16 * load<usize>(example);
    const isAbove = f32x4.gt(v128.load(example + offset, FEATURES), cuts);
    v128.store(sum, f32x4.add(v128.load(sum), v128.and(isAbove, v128.load32_splat(example, WEIGHT))));
  }
  let weightAbove = f32x4.splat(1e-3), weightBelow = weightAbove, squaresAbove = zero, squaresBelow = zero;
  for (let c: usize = 0; c < classes; c++) {
    const above = v128.load(sums + 16 * c);
    const below = f32x4.sub(v128.load32_splat(node + 4 * c, SHARES), above);
    weightAbove = f32x4.add(weightAbove, above);
    weightBelow = f32x4.add(weightBelow, below);
    squaresAbove = f32x4.add(squaresAbove, f32x4.mul(above, above));
    squaresBelow = f32x4.add(squaresBelow, f32x4.mul(below, below));
  }
  return f32x4.add(f32x4.div(squaresAbove, weightAbove), f32x4.div(squaresBelow, weightBelow));
}
