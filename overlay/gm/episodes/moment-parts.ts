import { html, type TemplateResult } from 'lit';
import { MOMENT_EXTRAS, timecode, type MomentExtra, type MomentView } from '../../../shared/protocol/episodes.ts';

const WORDS: Readonly<Record<MomentExtra, Record<'waiting' | 'done' | 'failed', string>>> = {
  replay: { waiting: 'Saving the replay…', done: 'Replay saved', failed: 'No replay' },
  chapter: { waiting: 'Adding the chapter…', done: 'Chapter added', failed: 'No chapter' },
  marker: { waiting: 'Placing the Twitch marker…', done: 'Twitch marker placed', failed: 'No Twitch marker' },
};

const LIGHTS = { waiting: 'waiting', done: 'good', failed: 'bad' } as const;

/** Only the file's own name: its folders may hold the GM's, and this window gets captured. */
const fileNameOf = (path: string): string => path.split(/[\\/]/).at(-1) ?? path;

export const momentResults = ({ results }: MomentView): TemplateResult[] =>
  MOMENT_EXTRAS.flatMap((extra) => {
    const result = results[extra];
    if (!result) return [];
    const { state, detail } = result;
    const more = detail && (state === 'done' ? `: ${fileNameOf(detail)}` : `. ${detail}`);
    return html`<p class="moment-result">
      <span class="light hint" data-state=${LIGHTS[state]}>${WORDS[extra][state]}${more}</span>
    </p>`;
  });

export const dateAndTime = (at: number): string =>
  new Date(at).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });

export const momentTimes = ({ at, episode, elapsedMs, recordingMs, streamMs }: MomentView): string =>
  [
    elapsedMs === undefined ? dateAndTime(at) : `Episode ${episode} at ${timecode(elapsedMs)}`,
    recordingMs !== undefined && `recording ${timecode(recordingMs)}`,
    streamMs !== undefined && `stream ${timecode(streamMs)}`,
  ]
    .filter(Boolean)
    .join(' · ');
