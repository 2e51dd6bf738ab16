import { PNG } from 'pngjs';

export function png(width: number, height: number, shade = 0): Buffer {
  const picture = new PNG({ width, height });
  picture.data.fill(shade);
  return PNG.sync.write(picture);
}
