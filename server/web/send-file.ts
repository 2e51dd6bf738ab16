import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Response } from 'express';

/** Sends a file no faster than it is taken. A download that is cancelled is no fault. */
export async function sendDownload(
  response: Response,
  name: string,
  content: string | AsyncIterable<string>,
): Promise<void> {
  await pipeline(Readable.from(content, { highWaterMark: 1 }), response.attachment(name)).catch((error: unknown) => {
    if (!(error instanceof Error && 'code' in error && error.code === 'ERR_STREAM_PREMATURE_CLOSE')) throw error;
  });
}
