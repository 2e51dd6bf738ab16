export type Rgb = readonly [red: number, green: number, blue: number];

/** Reads a computed colour: `rgb(1, 2, 3)`. */
export function rgbOf(computed: string): Rgb {
  const [red = 0, green = 0, blue = 0] = (computed.match(/[\d.]+/g) ?? []).map(Number);
  return [red, green, blue];
}

/** Toward black below 0 and toward white above it, as far as ±1. */
export function shade(color: Rgb, amount: number): string {
  const strongest = Math.max(1, ...color);
  // Shadows deepen the hue, where plain black would turn it grey.
  const darker = (part: number): number => part * (1 + amount) * (part / strongest) ** (-amount * 1.2);
  const mixed = color.map((part) => Math.round(amount < 0 ? darker(part) : part + (255 - part) * amount));
  return `rgb(${mixed.join()})`;
}

/** Whichever of near-black and white is easier to read on this colour. */
export function inkOn([red, green, blue]: Rgb): string {
  const linear = (part: number): number => (part / 255) ** 2.2;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) > 0.2 ? '#101218' : '#ffffff';
}
