import type { Consequences } from '../../../engine/commands/command.ts';
import { DEAD } from '../../../engine/commands/death.ts';
import { conditionAdded, conditionRemoved } from '../../../engine/log/events.ts';
import type { Option, Picked } from '../../../engine/game.ts';
import { hasCondition, sameLabel, type Character } from '../../../engine/state.ts';
import { findCondition, gain, HELD, STABLE } from '../conditions.ts';
import { FIRST_AID_LIMIT, harmOf, moveClock } from '../harm.ts';

export interface Treatment extends Option, Consequences<never> {}

/** Why first aid can do nothing for the patient's harm, if it cannot. */
export function whyHarmIsUntreatable(patient: Character, locked: boolean): string | undefined {
  const harm = harmOf(patient);
  if (harm === 0) return `${patient.name} has no harm`;
  if (harm > FIRST_AID_LIMIT) return `${patient.name} has harm ${harm}, and first aid only treats 1 to 3`;
  return locked ? `First aid can do no more for ${patient.name}'s harm until it worsens` : undefined;
}

function forHarm(patient: Character): Treatment[] {
  const { events, effects } = moveClock(patient, harmOf(patient) - 1);
  return [
    { id: 'treat-harm', label: 'Treat 1 harm', events, effects: effects.map((line) => `${patient.name}: ${line}`) },
    ...(hasCondition(patient, STABLE)
      ? []
      : [
          {
            id: 'stabilize',
            label: 'Stabilize',
            events: gain(patient, STABLE),
            effects: [`${patient.name} is stable`],
          },
        ]),
  ];
}

const cures = (patient: Character): Treatment[] =>
  patient.conditions
    .filter(({ kind }) => kind === 'lesser')
    .map(({ label }) => ({
      id: 'treat-affliction',
      value: label,
      label: `Cure ${label}`,
      events: [conditionRemoved(patient, label)],
      effects: [`${patient.name} is cured of ${label}`],
    }));

const holds = (patient: Character): Treatment[] =>
  patient.conditions
    .filter(({ kind, note }) => kind === 'greater' && note !== HELD)
    .map((affliction) => ({
      id: 'hold-affliction',
      value: affliction.label,
      label: `Hold ${affliction.label} in check`,
      events: [conditionAdded(patient, { ...affliction, note: HELD })],
      effects: [`${patient.name}'s ${affliction.label} is held in check`],
    }));

/** Everything that first aid could do for the patient right now, each with what it would change. */
export const treatmentsFor = (patient: Character, locked: boolean): Treatment[] =>
  hasCondition(patient, DEAD)
    ? []
    : [...(whyHarmIsUntreatable(patient, locked) ? [] : forHarm(patient)), ...cures(patient), ...holds(patient)];

export const isPicked = ({ id, value }: Treatment, pick: Picked): boolean =>
  id === pick.id && (value === undefined || pick.value === undefined || sameLabel(value, String(pick.value)));

export function whyNotTreated(patient: Character, locked: boolean, { id, value }: Picked): string | undefined {
  if (id === 'treat-harm' || id === 'stabilize') {
    const reason = whyHarmIsUntreatable(patient, locked);
    if (reason) return `${reason}.`;
    return id === 'stabilize' && hasCondition(patient, STABLE) ? `${patient.name} is already stable.` : undefined;
  }
  const affliction = findCondition(patient, String(value ?? ''));
  if (id === 'treat-affliction' && affliction?.kind === 'greater') {
    return `${affliction.label} is a greater affliction, which first aid cannot cure: use hold-affliction.`;
  }
  if (id === 'hold-affliction' && affliction?.kind === 'lesser') {
    return `${affliction.label} is a lesser affliction: cure it with treat-affliction.`;
  }
  return id === 'hold-affliction' && affliction?.note === HELD ? `${affliction.label} is already held.` : undefined;
}
