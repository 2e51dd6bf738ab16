import { crc32 } from 'node:zlib';
import { PNG } from 'pngjs';

export function png(width: number, height: number, shade = 0): Buffer {
  const picture = new PNG({ width, height });
  picture.data.fill(shade);
  return PNG.sync.write(picture);
}

const decoded = (base64: string) => Buffer.from(base64, 'base64');

/** Plain red, 3 × 2 pixels, as ImageMagick writes it. */
export const SAMPLES = {
  jpeg: decoded(
    '/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAMCAgICAgMCAgIDAwMDBAYEBAQEBAgGBgUGCQgKCgkICQkKDA8MCgsOCwkJDRENDg8QEBEQCgwSExIQEw8QEBD/2wBDAQMDAwQDBAgEBAgQCwkLEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBD/wAARCAACAAMDAREAAhEBAxEB/8QAFAABAAAAAAAAAAAAAAAAAAAACP/EABQQAQAAAAAAAAAAAAAAAAAAAAD/xAAVAQEBAAAAAAAAAAAAAAAAAAAHCf/EABQRAQAAAAAAAAAAAAAAAAAAAAD/2gAMAwEAAhEDEQA/ADoDFU3/2Q==',
  ),
  lossyWebp: decoded('UklGRjwAAABXRUJQVlA4IDAAAADQAQCdASoDAAIAAgA0JaACdLoB+AADsAD+8MQL/yC5YXXI1/8gP+QH/ID/+PIAAAA='),
  losslessWebp: decoded('UklGRhwAAABXRUJQVlA4TA8AAAAvAkAAAAcQ/Y/+ByKi/wEA'),
  alphaWebp: decoded(
    'UklGRl4AAABXRUJQVlA4WAoAAAAQAAAAAgAAAQAAQUxQSAcAAAAAgICAgICAAFZQOCAwAAAA0AEAnQEqAwACAAIANCWgAnS6AfgAA7AA/vDEC/8guWF1yNf/ID/kB/yA//jyAAAA',
  ),
  movingWebp: decoded(
    'UklGRsAAAABXRUJQVlA4WAoAAAACAAAAAgAAAQAAQU5JTQYAAAD/////AABBTk1GSAAAAAAAAAAAAAIAAAEAAGQAAAJWUDggMAAAANABAJ0BKgMAAgACADQloAJ0ugH4AAOwAP7wxAv/ILlhdcjX/yA/5Af8gP/48gAAAEFOTUZEAAAAAAAAAAAAAgAAAQAAZAAAAFZQOCAsAAAAlAEAnQEqAwACAAAANCWgAnS6AAOYAP75k2//kB//kB//kB//ID/iF3sgMABSSUZGPAAAAFdFQlBWUDggMAAAANABAJ0BKgMAAgACADQloAJ0ugH4AAOwAP7wxAv/ILlhdcjX/yA/5Af8gP/48gAAAA==',
  ),
};

/** What a phone writes, as text that is easy to look for. */
export const PRIVATE = '52.52N-13.40E';

/** Little-endian, with the orientation after another field. */
const exif = (orientation: number) =>
  Buffer.concat([
    Buffer.from(
      `49492a0008000000 0200 0e0102000d00000026000000 12010300010000000${orientation}000000 00000000`.replaceAll(
        ' ',
        '',
      ),
      'hex',
    ),
    Buffer.from(`${PRIVATE}\0`),
  ]);

const bytesOf = (...parts: (string | Buffer)[]) =>
  Buffer.concat(parts.map((part) => (typeof part === 'string' ? Buffer.from(part, 'latin1') : part)));
const bigEndian = (value: number, length: number) => Buffer.from(value.toString(16).padStart(2 * length, '0'), 'hex');

const segment = (marker: number, body: Buffer) => bytesOf(Buffer.of(0xff, marker), bigEndian(body.length + 2, 2), body);
const pngChunk = (name: string, body: Buffer) =>
  bytesOf(bigEndian(body.length, 4), name, body, bigEndian(crc32(bytesOf(name, body)), 4));
const riffChunk = (name: string, body: Buffer) =>
  bytesOf(name, bigEndian(body.length, 4).reverse(), body, '\0'.repeat(body.length % 2));

/** The samples, with metadata in every place where cameras and editors put it. */
export const PHOTOS = {
  jpeg: (orientation: number) =>
    bytesOf(
      SAMPLES.jpeg.subarray(0, 20),
      segment(0xe1, bytesOf('Exif\0\0', exif(orientation))),
      segment(0xe1, bytesOf('http://ns.adobe.com/xap/1.0/\0', PRIVATE)),
      segment(0xe2, bytesOf('MPF\0', PRIVATE)),
      segment(0xed, bytesOf('Photoshop 3.0\0\xFF\xD9', PRIVATE)),
      SAMPLES.jpeg.subarray(20, -2),
      segment(0xfe, bytesOf(PRIVATE)),
      '\xFF\xD9',
      PRIVATE,
    ),
  png: (orientation: number) =>
    bytesOf(
      png(3, 2).subarray(0, 33),
      pngChunk('eXIf', exif(orientation)),
      png(3, 2).subarray(33, -12),
      ...['tEXt', 'iTXt', 'caBX'].map((name) => pngChunk(name, bytesOf('Where\0', PRIVATE))),
      png(3, 2).subarray(-12),
      PRIVATE,
    ),
  webp: (orientation: number) => {
    const body = bytesOf(
      'WEBP',
      SAMPLES.alphaWebp.subarray(12),
      riffChunk('XMP ', bytesOf(PRIVATE)),
      riffChunk('EXIF', exif(orientation)),
    );
    body[12]! |= 0b1100;
    return bytesOf(riffChunk('RIFF', body), PRIVATE);
  },
};
