import { expect, test } from 'vitest';
import { fight, type Table } from './party.ts';

const titles = (table: Table) => table.streamView().prompts.map(({ title }) => title);
const analyzed = (face: number, ...commands: string[]) =>
  fight('enemy Imp bones=9 damage=4', 'enemy Rat hidden', `as Wren analyze rolled ${face}`, ...commands);

test.each([
  [15, ['reveal Imp bones'], []],
  [15, ['reveal Imp bones=2'], []],
  [15, ['answered'], []],
  [15, ['reveal Rat'], ['May ask the GM 1 question']],
  [5, ['spend question 2', 'reveal Imp bones #1'], ['May ask the GM 2 questions']],
  [5, ['spend question 2', 'reveal Imp bones damage'], ['May ask the GM 1 question']],
  [10, ['answered'], ['No questions left']],
  [10, ['answered', 'spend question'], ['May ask the GM 1 question']],
  [10, ['answered', 'spend question', 'answered'], []],
])('after an Analyze of %i and %j, the stream reads %j', (face, commands, left) => {
  const typed = commands.map((command) => command.replace(/^spend/, 'as Wren spend'));
  expect(titles(analyzed(face, ...typed))).toEqual(left);
});

test("a false finding for one character's failure leaves another's question", () => {
  const table = analyzed(15, 'as Ash analyze 5 rolled 19', 'reveal Imp bones=6 #2');
  expect(titles(table)).toContain('May ask the GM 1 question');
});

test('with none left, nothing is offered but another', () => {
  const table = analyzed(10, 'answered');
  expect(table.gmView().prompts[0]!.buttons!.map(({ label }) => label)).toEqual(['+1 question']);
  expect(table.refusal('answered')).toMatch(/No question/);
});
