/** Draws uniformly from [0, 1). */
export type Random = () => number;

/** A Weyl sequence through MurmurHash3's finaliser. Several seeds name one independent stream. */
export function seededRandom(...seeds: number[]): Random {
  let state = seeds.reduce((mixed, seed) => scramble(mixed + scramble(seed + 1)), 0);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return (scramble(state) >>> 0) / 2 ** 32;
  };
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

export function randomIndex(count: number, random: Random): number {
  return Math.floor(random() * count);
}

/** A standard normal draw. Box and Muller, 1958. */
export function randomNormal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** The numbers from 0 up to `count`, in random order. Fisher and Yates, inside out. */
export function permutation(count: number, random: Random): Int32Array {
  const order = new Int32Array(count);
  for (let i = 0; i < count; i++) {
    const place = randomIndex(i + 1, random);
    order[i] = order[place];
    order[place] = i;
  }
  return order;
}
