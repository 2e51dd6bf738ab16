import { PAGE_SIZES, type Layout, type Look, type Size, type Widget } from '../../shared/protocol/look.ts';
import type { PageKind } from './page.ts';

/** A widget's place in the frame. It is laid out at `width` by `height`, then scaled from its top left corner. */
export interface Slot extends Size {
  left: number;
  top: number;
  scale: number;
  /** The edge that its content keeps to. */
  anchor: 'top' | 'bottom';
}

export interface Arrangement {
  frame: Size;
  slots: Partial<Record<Widget | 'character', Slot>>;
}

const CARD: Size = { width: 544, height: 486 };
const GAP = 16;

/** The narrowest nameplate that has room for a portrait and a name. */
const PLATE_WIDTH = 264;

export function partyGrid(count: number, width: number): { columns: number; rows: number } {
  const most = Math.max(1, Math.floor((width + GAP) / (PLATE_WIDTH + GAP)));
  const rows = Math.max(1, Math.ceil(count / most));
  return { rows, columns: Math.max(1, Math.ceil(count / rows)) };
}

/** From the edges of an area on screen. */
function slot(left: number, top: number, right: number, bottom: number, anchor: Slot['anchor'], scale = 1): Slot {
  return { left, top, width: (right - left) / scale, height: (bottom - top) / scale, scale, anchor };
}

type Sizes = Record<Widget, number>;

/** The card's cell, from its bottom right corner. */
const cell = (right: number, bottom: number, scale: number): Slot =>
  slot(right - CARD.width * scale, bottom - CARD.height * scale, right, bottom, 'top', scale);

// Every layout keeps to 5% margins. The board and the roll card take turns in one place.
const PLANS: Record<Layout, (size: Sizes, cellScale: number, characters: number) => Arrangement['slots']> = {
  // Six cameras in two rows, the last one left empty. Viewers go on the seam, below the top row's faces.
  grid: (size, cellScale) => {
    const right = cellScale ? 1824 - CARD.width * cellScale - GAP : 1824;
    return {
      dice: cell(1824, 1026, size.dice),
      board: cell(1824, 1026, size.board),
      party: slot(96, 580, right, 1026, 'bottom', size.party),
      viewers: slot(96, 200, right, 570, 'bottom', size.viewers),
    };
  },
  single: (size) => {
    const column = (left: number, scale: number): Slot => slot(left, 54, left + CARD.width * scale, 740, 'top', scale);
    return {
      dice: column(1824 - CARD.width * size.dice, size.dice),
      board: column(1824 - CARD.width * size.board, size.board),
      party: slot(96, 580, 1824, 1026, 'bottom', size.party),
      viewers: column(96, size.viewers),
    };
  },
  vertical: (size, _cellScale, characters) => {
    const { rows } = partyGrid(characters, 972 / size.party);
    const floor = 1824 - (rows > 1 ? 200 * Math.min(3, rows) : 280) * size.party;
    const centred = (scale: number): Slot => cell(540 + (CARD.width * scale) / 2, floor, scale);
    return {
      dice: centred(size.dice),
      board: centred(size.board),
      party: slot(54, floor - 200, 1026, 1824, 'bottom', size.party),
      viewers: slot(54, 96, 1026, 500, 'top', size.viewers),
    };
  },
};

function arrangeAll({ widgets }: Look, layout: Layout, characters: number): Arrangement {
  const { dice, party, plus, board, viewers } = widgets;
  const size = {
    dice: dice.size / 100,
    party: party.size / 100,
    plus: plus.size / 100,
    board: board.size / 100,
    viewers: viewers.size / 100,
  };
  const cellScale = Math.max(dice.shown ? size.dice : 0, board.shown ? size.board : 0);
  const plan = PLANS[layout](size, cellScale, characters);
  return {
    frame: layout === 'vertical' ? PAGE_SIZES.portrait : PAGE_SIZES.landscape,
    slots: {
      board: board.shown ? plan.board : undefined,
      party: party.shown ? plan.party : undefined,
      // The counters ride on the nameplates, and stand alone only where there are none.
      plus: plus.shown && !party.shown ? plan.party : undefined,
      viewers: viewers.shown ? plan.viewers : undefined,
      dice: dice.shown ? plan.dice : undefined,
    },
  };
}

export function arrange(kind: PageKind, look: Look, layout: Layout, characters: number): Arrangement {
  if (kind === 'all') return arrangeAll(look, layout, characters);
  const frame = PAGE_SIZES[kind];
  const margin = kind === 'party' ? 96 : 28;
  const anchor = kind === 'party' || kind === 'character' ? 'bottom' : 'top';
  const whole = slot(margin, 20, frame.width - margin, frame.height - 20, anchor);
  return { frame, slots: { [kind]: whole } };
}
