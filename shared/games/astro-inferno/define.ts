import { definersFor, type CharacterTurn, type Command, type Turn } from '../../engine/commands/command.ts';
import { happened, type Event } from '../../engine/log/events.ts';
import type { PromptKind } from '../../engine/game.ts';
import type { Character, Prompt, State } from '../../engine/state.ts';
import type { Astro, AstroEvent, Stance } from './state.ts';

export type AstroState = State<Astro>;
export type AstroTurn = Turn<Astro, AstroEvent>;
export type OwnTurn = CharacterTurn<Astro, AstroEvent>;
export type AstroCommand = Command<Astro, AstroEvent>;
export type AstroPrompt = PromptKind<Astro, AstroEvent>;
export type Events = Event<AstroEvent>[];

export const { defineGmCommand, defineCharacterCommand, defineMove } = definersFor<Astro, AstroEvent>();

export const recorded = happened<AstroEvent>;

export const stanceChanged = ({ id }: Character, stance: Partial<Stance>): Event<AstroEvent> =>
  recorded({ type: 'stance-changed', characterId: id, stance });

export const numberIn = ({ data }: Prompt, key: string): number => (typeof data[key] === 'number' ? data[key] : 0);

export const textIn = ({ data }: Prompt, key: string): string => (typeof data[key] === 'string' ? data[key] : '');
