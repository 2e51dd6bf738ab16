import type { Decision } from '../../../engine/command.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { foldName, matchName } from '../../../engine/names.ts';
import { flagParam, keyed, numberParam, optional, textParam, type Param } from '../../../engine/params.ts';
import { isRefusal, refuse } from '../../../engine/refusal.ts';
import { SCENE } from '../../../engine/state.ts';
import { quote } from '../../../engine/words.ts';
import type { Item } from '../../../views/form.ts';
import { defineGmCommand, recorded, type AstroCommand, type AstroState, type AstroTurn } from '../define.ts';
import { BOUNDS, FACTS, type Astro, type AstroEvent, type Enemy, type FactName } from '../state.ts';
import { ENEMY, enemyNotice, enemySet, truthOf } from './roster.ts';

type Facts = Partial<Pick<Enemy, FactName>>;

/** What the table was truly told follows the change. What is hidden stays so, and a false finding stands. */
function withFacts(enemy: Enemy, facts: Facts): Enemy {
  const given: Facts = Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined));
  const changed = { ...enemy, ...given, told: { ...enemy.told } };
  for (const fact of FACTS) {
    const [before, after] = [truthOf(enemy, fact), truthOf(changed, fact)];
    const wasOpen = before === undefined ? fact === 'type' && !enemy.told.type : enemy.told[fact] === before;
    if (wasOpen && after !== undefined) changed.told[fact] = after;
  }
  return changed;
}

function change(turn: AstroTurn, old: Enemy, enemy: Enemy): Decision<AstroEvent> {
  const events = [enemySet(enemy)];
  if (enemy.count >= old.count) {
    return { events, message: `${enemy.name} is changed${enemy.hidden ? ', and hidden from the stream' : ''}.` };
  }
  if (enemy.count === 0) {
    const notice = enemyNotice(turn, enemy, { title: 'Fallen', tone: 'good' });
    return { events: [...events, ...notice], message: `${enemy.name}: fallen.` };
  }
  const fallen = old.count - enemy.count;
  const title = `${fallen} ${fallen === 1 ? 'falls' : 'fall'}`;
  // The card is the same whether the count on the board is true, false or unknown.
  const told = Number(old.told.count);
  const shown =
    told > 0 && told !== old.count ? { ...enemy.told, count: String(Math.max(1, told - fallen)) } : enemy.told;
  return {
    events: [enemySet({ ...enemy, told: shown }), ...enemyNotice(turn, enemy, { title, tone: 'good' })],
    message: `${enemy.name}: ${title}.`,
  };
}

function add(turn: AstroTurn, name: string, facts: Facts, hidden: boolean): Decision<AstroEvent> {
  const { characters, own } = turn.state;
  if (own.enemies.length >= BOUNDS.enemies) {
    return refuse('limit', `There can be at most ${BOUNDS.enemies} enemies: use !enemy remove, or count= for a group.`);
  }
  if ([SCENE, ...characters.map((each) => each.name)].some((taken) => foldName(taken) === foldName(name))) {
    return refuse('bad-argument', `"${name}" already means a character or the scene: give the enemy another name.`);
  }
  const enemy = withFacts({ id: turn.newId(), name, count: 1, hidden, told: { count: '1' }, conditions: [] }, facts);
  return {
    events: [enemySet(enemy), ...enemyNotice(turn, enemy, { title: 'Enemy', tone: 'bad' })],
    message: hidden ? `${name} waits, hidden from the stream until !reveal.` : `Now on the board: ${name}.`,
  };
}

const numberFact = (label: string, max: number = LIMITS.number): Param<number | undefined> =>
  optional(keyed(numberParam(label, 0, max)));

const ANY_NAME = textParam('Name', LIMITS.nameLength);

/** A bare name may be shortened like any other. One in quotes is meant as it stands, and so may be a new enemy's. */
const NAME: Param<string, Astro> = {
  ...ANY_NAME,
  read(words, scope) {
    const [{ text, quoted }] = words;
    const found = quoted ? undefined : matchName(text, scope.state.own.enemies, 'enemy');
    if (!found || (isRefusal(found) && found.code !== 'ambiguous')) return ANY_NAME.read(words, scope);
    return isRefusal(found) ? { ...found, message: `${found.message} Put a new name in quotes.` } : found.name;
  },
};

const COMMON = { group: 'Enemies', confidential: true } as const;

const setEnemy = defineGmCommand({
  ...COMMON,
  name: 'enemy',
  title: 'Enemy',
  help: 'Adds an enemy or changes one, which falls at a count of 0. Its bones, mortality and damage stay off the stream.',
  params: {
    name: NAME,
    type: optional(keyed(textParam('Type', BOUNDS.enemyTypeLength))),
    count: numberFact('Count', BOUNDS.enemyCount),
    bones: numberFact('Bones'),
    mortality: numberFact('Mortality'),
    damage: numberFact('Damage'),
    hidden: flagParam('Hidden from the stream'),
  },
  decide(turn, { name, hidden, ...facts }) {
    const { enemies } = turn.state.own;
    // A new enemy cannot have fallen, so count=0 always means an old one.
    const old =
      facts.count === 0
        ? matchName(name, enemies, 'enemy')
        : enemies.find((each) => foldName(each.name) === foldName(name));
    if (isRefusal(old)) return old;
    if (!old) return add(turn, name, facts, hidden === true);
    return change(turn, old, { ...withFacts(old, facts), hidden: hidden ?? old.hidden });
  },
});

const fell = defineGmCommand({
  ...COMMON,
  name: 'fell',
  title: 'Fell',
  help: 'Confirms what an attack brought down: one of the enemy, or as many as given.',
  params: { enemy: ENEMY, count: optional(numberParam('How many', 1, BOUNDS.enemyCount)) },
  decide: (turn, { enemy, count = 1 }) =>
    enemy.count === 0
      ? refuse('against-rules', `${enemy.name} has already fallen.`)
      : change(turn, enemy, withFacts(enemy, { count: Math.max(0, enemy.count - count) })),
});

const removeEnemy = defineGmCommand({
  ...COMMON,
  name: 'enemy remove',
  title: 'Remove an enemy',
  help: 'Takes an enemy off the board and forgets it.',
  params: { enemy: ENEMY },
  decide: (_turn, { enemy }) => ({
    events: [recorded({ type: 'enemy-removed', id: enemy.id })],
    message: `${enemy.name} is removed.`,
  }),
});

export const ENEMY_COMMANDS: readonly AstroCommand[] = [setEnemy, fell, removeEnemy];

export const enemyItems = (state: AstroState): Item[] =>
  state.own.enemies.map((enemy) => {
    const facts = FACTS.flatMap((fact): [string, string][] => {
      const truth = truthOf(enemy, fact);
      return truth === undefined ? [] : [[fact, truth]];
    });
    return {
      name: enemy.name,
      summary: [...facts.map((pair) => pair.join(' ')), ...(enemy.hidden ? ['hidden'] : [])].join(', '),
      form: setEnemy.name,
      values: { name: enemy.name, ...Object.fromEntries(facts) },
      removeCommand: `${removeEnemy.name} ${quote(enemy.name)}`,
    };
  });
