const opposites = [
  ["up", "down"],
  ["uptrend", "downtrend"],
  ["bull", "bear"],
  ["bullish", "bearish"],
  ["rising", "falling"],
];

const DIRECTIONLESS =
  /^(range|ranging|range bound|sideways|flat|neutral|chop|choppy|consolidation|consolidating|quiet|calm|volatile|(high|low) vol(atility)?)$/;

/**
 * Each class's index once prices are flipped, where the names leave no doubt: each is either directionless,
 * or differs from another by opposite words. One name such as "panic", and nothing is assumed.
 */
export function mirrorByNames(classNames: readonly string[]): number[] | undefined {
  const names = classNames.map((name) =>
    name
      .trim()
      .toLowerCase()
      .replaceAll(/[\s_-]+/g, " "),
  );
  const flip = (word: string): string =>
    opposites.find((pair) => pair.includes(word))?.find((other) => other !== word) ?? word;
  const mirror = names.map((name, index) => {
    const flipped = name.split(" ").map(flip).join(" ");
    if (flipped !== name) return names.indexOf(flipped);
    return DIRECTIONLESS.test(name) ? index : -1;
  });
  return mirror.every((twin, index) => mirror[twin] === index) ? mirror : undefined;
}
