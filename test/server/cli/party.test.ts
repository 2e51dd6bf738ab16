import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { runCli, spawnShow } from '../../support/program.ts';
import { workbook } from '../show/party/workbook.ts';

test('tablecue party previews, imports, and says why not', async () => {
  const show = await spawnShow();
  await show.gm('campaign new Test fortuna');
  const party = (args: string[], input?: string) => runCli(['party', ...args, '--data', show.data], { input });
  const file = join(show.data, 'our crew.csv');
  writeFileSync(file, Buffer.from('\uFEFFName\tSTR\tNotes\r\nZoë\t+2\tlate\r\n', 'utf16le'));

  expect((await party([file, '--preview'])).stdout).toBe(
    'Would add Zoë.\nUnderstood:\n  Zoë | Strength 2\nLeft out:\n  Column C (Notes) is not on the sheet.\n',
  );
  expect((await show.state()).characters).toEqual([]);
  expect(await party([file])).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Added Zoë\./) });
  expect((await show.state()).characters).toMatchObject([{ name: 'Zoë', values: { strength: 2 } }]);

  writeFileSync(file, iconv.encode('Name,a,b,c,d,e,f\nŻółć,x,x,x,x,x,x', 'windows-1250'));
  expect((await party([file, '--encoding', 'windows-1250'])).stdout).toMatch(
    /^Added Żółć\. .* And 1 more\.\nColumn G \(f\) is not/,
  );
  writeFileSync(file, workbook({ First: [['Name'], ['Olo']], 'Ana & Bo': [['Name'], ['Jun']] }));
  expect((await party([file, '--sheet', 'ana & bo', '--preview'])).stdout).toMatch(/^Would add Jun\./);

  expect(await party(['-'], 'Name,STR\nJun,x')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Row 2, column B (STR)'),
  });
  expect(await party([`${file}.missing`])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Could not read'),
  });
});
