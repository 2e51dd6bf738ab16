import { describe, expect, test } from 'vitest';
import { readParty } from '../../server/party/read-party.ts';
import { initialState } from '../../shared/engine/evolve.ts';
import type { Game } from '../../shared/engine/game.ts';
import { isRefusal } from '../../shared/engine/refusal.ts';
import { GAMES } from '../../shared/games/index.ts';

const [fortuna, astro] = ['fortuna', 'astro'].map((id) => GAMES.find((game) => game.id === id)!) as [Game, Game];

async function read(file: string | Buffer, game = fortuna) {
  const reading = await readParty(Buffer.from(file), game, initialState(game));
  if (isRefusal(reading)) return { refusal: reading.message };
  const party = reading.drafts.map(({ name, cells }) => ({
    name,
    ...Object.fromEntries(cells.map(({ column, value }) => [column.key, value])),
  }));
  return { party, leftOut: reading.leftOut };
}

const CLEAN = 'Name,Traits,Strength,Armor\nZoë,"Bold, Loud",2,1\nD’Arc,,-1,0\n';
const PARTY = [
  { name: 'Zoë', traits: 'Bold, Loud', strength: '2', armor: '1' },
  { name: 'D’Arc', strength: '-1', armor: '0' },
];
const TABS = 'Name\tTraits\tStrength\tArmor\nZoë\tBold, Loud\t2\t1\nD’Arc\t\t-1\t0';
const JSON_PARTY = [
  { name: 'Zoë', traits: ['Bold', 'Loud'], values: { strength: 2, armor: 1 } },
  { Name: 'D’Arc', player: null, STR: '−1', armour: 0 },
];

describe('a file as people save it reads like a clean one', () => {
  test.each<[string, string | Buffer]>([
    ['clean', CLEAN],
    ['tabs', TABS],
    ['semicolons', TABS.replaceAll('\t', ';')],
    ["Excel's separator line", `sep=;\n${TABS.replaceAll('\t', ';')}`],
    ['a byte-order mark and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
    ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
    ['UTF-16', Buffer.from(`\uFEFF${TABS}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${TABS}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(CLEAN.replace('’', '\x92'), 'latin1')],
    ['decomposed accents', CLEAN.normalize('NFD')],
    ['empty rows', `\n,,,\n${CLEAN.replace('\nD', '\n\n , ,\nD')}${',,,\n'.repeat(2000)}`],
    ['empty columns', CLEAN.replace(/^.+$/gm, ',$&,,')],
    ['short and foreign headers', CLEAN.replace(/^.*/, 'Character name, TRAIT ,STR,Armour')],
    ['wordy headers', CLEAN.replace(/^.*/, 'NAME:,Traits (comma separated),Str mod,Armor [0-9]')],
    ['a plus and a typographic minus', CLEAN.replace(',2,', ',+2,').replace('-1', '−1')],
    [
      'a dash, points and wide digits',
      CLEAN.replace(',2,1', ',2.0,１').replace(',-1,0', '-,– 1,"0,00"').replace('Arc,', 'Arc, '),
    ],
    ['spaces around quotes', CLEAN.replace('"Bold, Loud"', ' "Bold, Loud" ')],
    ['a list on two lines', CLEAN.replace('Bold, ', 'Bold\n')],
    ['a repeated header', CLEAN.replace('\nD', '\nName,Traits,Strength,Armor\nD')],
    ['colour codes from a terminal', CLEAN.replace('Zoë', '\x1B[32mZoë\x1B[0m')],
    ['JSON that spells its game another way', JSON.stringify({ game: 'Ｆortuna.', characters: JSON_PARTY })],
    ['a code fence', `\`\`\`csv\n${CLEAN}\`\`\`\n`],
    ['JSON', JSON.stringify({ format: 1, game: 'fortuna', characters: JSON_PARTY })],
    ['a JSON list under a comment', `// Our crew\n${JSON.stringify(JSON_PARTY)}`],
  ])('%s', async (_form, file) => expect(await read(file)).toEqual({ party: PARTY, leftOut: [] }));

  test.each([
    [`[Draft] Crew; season 2; names\n\n${CLEAN}`, 'Row 1 ("[Draft] Crew; season 2; names") is above the header.'],
    [`Character,,Stats\n${CLEAN}`, 'Row 1 ("Character") is above the header.'],
    [CLEAN.replace('\n', '\n,,mod,points\n'), 'Row 2 ("mod") has no name.'],
    [`${CLEAN}Total,,1,1`, 'Row 4 ("Total") sums up the others.'],
    [`${CLEAN}\nUpdated in May`, 'Row 5 ("Updated in May") looks like a note.'],
    [
      CLEAN.replace('Armor', 'Armor,Notes').replace(',1\n', ',1,Owes 5 gold\n'),
      'Column E (Notes) is not on the sheet.',
    ],
  ])('and says what it left out: %#', async (file, remark) => {
    expect(await read(file)).toEqual({ party: PARTY, leftOut: [remark] });
  });
});

test('a cell may begin with a quoted nickname', async () => {
  expect((await read('Name\tArmor\n"Mad" Max\t1')).party).toEqual([{ name: '"Mad" Max', armor: '1' }]);
});

test('the last cell may end in a line break', async () => {
  expect((await read('Name,Traits\nMara,"Bold\n"\n"",""\n')).party).toEqual([{ name: 'Mara', traits: 'Bold' }]);
});

test('a list of names alone is a party', async () => {
  expect((await read('Name\nMara\n\nJun')).party).toEqual([{ name: 'Mara' }, { name: 'Jun' }]);
});

test('any other column of numbers is a skill, and "HP (max)" is not HP', async () => {
  const { party } = await read('Name,HP,HP (max),Sixth Sense,Lock picking\nThief,9,12,8,14', astro);
  expect(party).toEqual([{ name: 'Thief', hp: '9', 'max-hp': '12', 'sixth-sense': '8', 'lock-picking': '14' }]);
});

test.each([
  ['', /empty/],
  ['Name,STR\n', /no characters/],
  ['Who,STR\nMara,1', /No column is headed "Name"/],
  ['PK\x03\x04\0\0\0', /not a text file/],
  ['Crew\n\nName,STR\nMara,two', /^Row 4, column B \(STR\): "two" is not a plain whole number/],
  ['Name;Armor\nMara;1,000', /^Row 2, column B \(Armor\): "1,000"/],
  ['Name,STR\nMara,(1)', /^Row 2, column B \(STR\): "\(1\)"/],
  ['Name,STR\nMara,1.5', /^Row 2, column B \(STR\): "1.5"/],
  ['Name,Benched\nMara,maybe', /^Row 2, column B \(Benched\): "maybe" is unclear/],
  ['Name,STR,Strength\nMara,1,2', /^Row 1, columns B \(STR\) and C \(Strength\): both would be Strength/],
  ['Name,STR\nMara,1\n@mara,2', /^Row 3: the name "mara" is also in row 2/],
  ['Name,STR\nMara,1\n,2', /^Row 3, column A \(Name\): the name is missing/],
  ['Name,Traits\nMara,Bold,Loud', /^Row 2, column C: the row is longer than the header/],
  ['Name,Traits\nMara,Bold\nJun,"Loud\nOlo,Shy', /^Row 3: a quote is never closed/],
  ['Name,Mara,Jun\nSTR,1,2\nAGI,0,1', /column per character/],
  ['Name,HP,PHY,SPD,Armor\nThief,9,10,12,0', /party for Astro Inferno, and this campaign plays Fortuna/],
  [`Name\n${Array.from({ length: 25 }, (_, number) => `C${number}`).join('\n')}`, /^Row 26: a party has at most 24/],
  [`Name\n${'x\n'.repeat(600)}`, /at most 100 rows/],
  [`Name\nMara${',x'.repeat(6000)}`, /at most 6000 cells/],
  [`[{${'"a":1,'.repeat(3000)}}]`, /at most 6000 keys and values/],
  ['{"game":"astro","characters":[{"name":"Thief"}]}', /party for Astro Inferno/],
  ['{"format":2,"characters":[]}', /newer Tablecue/],
  ['{\n"characters": [\n{"name": "Mara",}\n]}', /^Line 3: this is not valid JSON/],
  ['{"entries":[]}', /no list of "characters"/],
  ['[{"name":"Mara"},{"armor":1}]', /^Character 2: the name is missing/],
  ['[{"name":"Mara","str":1,"values":{"strength":2}}]', /^Character 1, "strength": Strength is given twice/],
  ['[{"name":"Mara","armor":[1]}]', /^Character 1, "armor": this must be a whole number/],
  ['[{"name":"Mara","conditions":[3]}]', /^Character 1: "conditions.0" is not right/],
])('a file that is unclear is refused with the place and the cause: %#', async (file, cause) => {
  expect((await read(file)).refusal).toMatch(cause);
});
