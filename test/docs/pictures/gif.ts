import { createRequire } from 'node:module';
import { PNG } from 'pngjs';

type Palette = number[][];

// gifenc has no types, and only its CommonJS build loads in Node.
const require = createRequire(import.meta.url);
const { GIFEncoder, quantize, applyPalette } = require('gifenc') as {
  GIFEncoder(): {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytes(): Uint8Array;
  };
  quantize(rgba: Uint8Array, colors: number): Palette;
  applyPalette(rgba: Uint8Array, palette: Palette): Uint8Array;
};

export interface Frame {
  png: Buffer;
  ms: number;
}

const UNCHANGED = 255;
const KEEP_LAST_FRAME = 1;

/** One palette, from the last frame. Each frame holds only the pixels that changed, which keeps the file small. */
export function gifOf(frames: readonly Frame[]) {
  const pictures = frames.map(({ png, ms }) => Object.assign(PNG.sync.read(png), { ms }));
  const palette = quantize(Uint8Array.from(pictures.at(-1)!.data), UNCHANGED);
  const gif = GIFEncoder();
  let last: Uint8Array | undefined;
  for (const { data, width, height, ms } of pictures) {
    const pixels = applyPalette(Uint8Array.from(data), palette);
    gif.writeFrame(
      pixels.map((color, at) => (color === last?.[at] ? UNCHANGED : color)),
      width,
      height,
      {
        palette: last ? undefined : palette,
        delay: ms,
        transparent: last !== undefined,
        transparentIndex: UNCHANGED,
        dispose: KEEP_LAST_FRAME,
      },
    );
    last = pixels;
  }
  gif.finish();
  return gif.bytes();
}
