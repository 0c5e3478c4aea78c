/**
 * The vocabulary of English market news, by what each word does in a headline. Written for this project
 * by a language model. A word stands for its regular forms too: see `formsOf`. One that ends in a full stop does not.
 */
export const marketWords = {
  /** Good or bad by what moves. */
  up: `up. higher. high rise rose. risen. gain climb jump surge soar rally advance increase grow grew. grown.
    growth. spike leap leapt. double triple quadruple rocket skyrocket zoom spurt swell expand expansion
    accelerate boost lift raise hike widen rebound uptick upturn uptrend upward upside balloon escalate
    bounce pop add. adds. pickup highest. peak mount ramp multiply bigger. wider. faster. upswing ↑ ▲ ⬆ 📈 +#`,
  down: `down. lower low fall fell. fallen. drop slip slide slid. dip decline decrease plunge tumble slump
    sink sank. sunk. plummet crash dive tank shrink shrank. shrunk. cut slash trim reduce reduction halve
    ease retreat shed skid slow slowdown slower. narrow contraction contracted. downturn downtrend downward
    downside pare erode dwindle diminish wane fade sag cool nosedive crater lowest. smaller. pullback
    soften softer. subside recede curb fewer. ↓ ▼ ⬇ 📉 -#`,
  /** Things of which less is better. */
  burden: `loss cost expense debt deficit unemployment jobless inflation default bankruptcy layoff risk fear
    worry concern tension tariff tax volatility glut delinquency provision writedown impairment
    death infection emission uncertainty liability shortfall`,
  good: `beat top outperform outperformer overweight upgrade bull bullish buy. accumulate strong stronger.
    strongest. strength strengthen robust solid upbeat optimism optimistic positive improve improvement
    recover recovery revive revival better. best. exceed surpass outpace outshine win won. winner bag award
    approve approval nod. clearance. breakthrough breakout boom thrive shine sparkle cheer buoy buoyant
    firmer. firmed. profitable turnaround success successful benefit favourable favorable attractive
    undervalued. tailwind buyback inflow healthy resilient stellar blowout impressive promising. confident
    pleased. delighted. bolster enhance efficient efficiency savings. milestone momentum gainer green.
    record. 🚀`,
  bad: `miss underperform underperformer underweight downgrade bear bearish sell. selloff weak weaker. weakest.
    weaken weakness soft. sluggish subdued. muted. tepid. lacklustre. lackluster. dismal. poor gloomy. gloom
    downbeat pessimism pessimistic negative worse. worst. worsen deteriorate disappoint disappointment lose
    lost. loser lag laggard warn warning caution cautious headwind pressure weigh drag hurt dent
    struggle suffer stumble falter stall collapse rout turmoil crisis recession bankrupt insolvency insolvent
    fraud scam probe lawsuit sue penalty fined. ban halt suspend recall delay cancel terminate reject fail
    failure downtime outage hack breach exploit strike. shutdown closure redundancy dismiss furlough laid.
    overvalued. outflow woe trouble threat threaten bleed wipe crack batter hammer plague red. avoid
    correction crackdown sanction shortage disrupt disruption delist dump panic bubble withdraw unprofitable`,
  /** Says that nothing moved. */
  still: `flat unchanged. steady stable mixed. neutral sideways. rangebound. range. maintain reiterate reaffirm
    inline. hold.`,
  negation: `not. no. never. without. cannot. can't. won't. don't. doesn't. didn't. isn't. aren't. wasn't. hasn't.
    unlikely. nor. snap erase`,
  /** What follows counts for less: "falls despite strong sales". */
  aside: "despite. after. as. amid. on. although. though. even. ahead.",
  /** The figure that follows is the earlier or the expected one. */
  comparison: "from. compared. vs. versus. against. est. consensus.",
  pause: ", ; : ! but. while. and.",
};

export type Role = keyof typeof marketWords;

/** Some of these are not words, which does no harm. */
function formsOf(entry: string): string[] {
  if (entry.endsWith(".")) return [entry.slice(0, -1)];
  const stems = [entry.replace(/e$/, ""), entry + entry.at(-1), entry.replace(/y$/, "i")];
  return [entry, `${entry}s`, ...stems.flatMap((stem) => [`${stem}es`, `${stem}ed`, `${stem}ing`])];
}

export const roles: ReadonlyMap<string, Role> = new Map(
  Object.entries(marketWords).flatMap(([role, entries]) =>
    entries
      .split(/\s+/)
      .flatMap(formsOf)
      .map((form) => [form, role as Role] as const),
  ),
);
