/** `game` stands for the theme that is named after the campaign's game. */
export const THEMES = ['game', 'fortuna', 'astro', 'plain'] as const;
export const LAYOUTS = ['grid', 'single', 'vertical'] as const;
export const WIDGETS = ['dice', 'party', 'plus', 'board', 'viewers'] as const;

export type Theme = (typeof THEMES)[number];
export type Layout = (typeof LAYOUTS)[number];
export type Widget = (typeof WIDGETS)[number];

/** In percent of a widget's usual size. */
export const WIDGET_SIZE = { min: 60, max: 140 } as const;

export interface WidgetLook {
  shown: boolean;
  size: number;
}

export interface Look {
  theme: Theme;
  layout: Layout;
  /** For the page that holds everything. A widget's own page always shows it, as large as the source. */
  widgets: Record<Widget, WidgetLook>;
  /** 0 to 100. */
  volume: number;
  muted: boolean;
  reducedMotion: boolean;
}

/** What `PUT /api/v1/look` takes: whatever is left out stays as it is. */
export type LookChange = Partial<Omit<Look, 'widgets'>> & { widgets?: Partial<Record<Widget, Partial<WidgetLook>>> };

const USUAL: WidgetLook = { shown: true, size: 100 };

export const DEFAULT_LOOK: Look = {
  theme: 'game',
  layout: 'grid',
  widgets: { dice: USUAL, party: USUAL, plus: USUAL, board: USUAL, viewers: USUAL },
  volume: 60,
  muted: false,
  reducedMotion: false,
};

/** The value for `data-theme`. A game with no theme of its own gets the plain one from the style sheet. */
export const themeOf = (theme: Theme, game: string): string => (theme === 'game' ? game : theme);

export interface Size {
  width: number;
  height: number;
}

/** A page to add to OBS as a browser source, and the size that it is designed for. */
export interface Source extends Size {
  id: string;
  title: string;
  path: string;
}

export const PAGE_SIZES = {
  landscape: { width: 1920, height: 1080 },
  portrait: { width: 1080, height: 1920 },
  dice: { width: 600, height: 660 },
  party: { width: 1920, height: 440 },
  plus: { width: 480, height: 660 },
  board: { width: 600, height: 1000 },
  viewers: { width: 600, height: 800 },
  character: { width: 600, height: 360 },
} as const satisfies Record<string, Size>;

/** The first holds everything. */
export const SOURCES: Source[] = [
  { id: 'all', title: 'Everything', path: '/overlay/', ...PAGE_SIZES.landscape },
  { id: 'vertical', title: 'Everything, vertical', path: '/overlay/?layout=vertical', ...PAGE_SIZES.portrait },
  { id: 'dice', title: 'Dice', path: '/overlay/dice', ...PAGE_SIZES.dice },
  { id: 'party', title: 'Party', path: '/overlay/party', ...PAGE_SIZES.party },
  { id: 'plus', title: '[+] counters', path: '/overlay/plus', ...PAGE_SIZES.plus },
  { id: 'board', title: 'Conflict board', path: '/overlay/board', ...PAGE_SIZES.board },
  { id: 'viewers', title: 'Viewers', path: '/overlay/viewers', ...PAGE_SIZES.viewers },
];

/** The ids of the sources that can make sound. */
export const SOUNDING_SOURCES: readonly string[] = ['all', 'vertical', 'dice'];

export const characterSource = (name: string): Source => ({
  id: `character-${name}`,
  title: name,
  path: `/overlay/character?name=${encodeURIComponent(name)}`,
  ...PAGE_SIZES.character,
});
