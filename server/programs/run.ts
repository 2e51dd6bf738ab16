import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/**
 * Runs one of our small programs on these bytes and returns what it prints, so that its time and memory are not the
 * show's. A process and not a thread, since a thread that runs out of memory can take the server with it.
 */
export function runProgram(
  name: 'detect-encoding' | 'unpack-workbook',
  input: Buffer,
  { memoryMb, seconds }: { memoryMb: number; seconds: number } = { memoryMb: 256, seconds: 60 },
): Promise<string> {
  // The same from this folder as from the bundle's.
  const file = fileURLToPath(new URL(`../../dist/server/${name}.js`, import.meta.url));
  const options = { timeout: seconds * 1000, maxBuffer: Infinity, windowsHide: true };
  return new Promise((resolve, reject) => {
    const child = execFile(process.execPath, [`--max-old-space-size=${memoryMb}`, file], options, (error, output) =>
      error ? reject(error) : resolve(output),
    );
    child.stdin?.on('error', () => {}).end(input);
  });
}
