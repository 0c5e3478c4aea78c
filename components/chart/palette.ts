const tokens = ["surface", "grid", "line", "muted", "text", "accent", "shade", "rise", "fall"] as const;

export type Palette = Record<(typeof tokens)[number] | "font", string>;

/** The page's tokens as plain colours, which is all that a canvas understands. */
export function readPalette(): Palette {
  const probe = document.body.appendChild(document.createElement("i"));
  const colours = tokens.map((token) => {
    probe.style.color = `var(--${token})`;
    return [token, getComputedStyle(probe).color];
  });
  probe.remove();
  return { ...Object.fromEntries(colours), font: getComputedStyle(document.body).fontFamily };
}

export function translucent(rgb: string, opacity: number): string {
  return rgb.replace("rgb(", "rgba(").replace(")", `, ${opacity})`);
}
