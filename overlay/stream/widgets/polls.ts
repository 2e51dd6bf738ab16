import { html, type TemplateResult } from 'lit';
import type { Tone } from '../../../shared/views/card.ts';
import type { CrowdView, VoteView } from '../../../shared/views/chat.ts';
import { toneIcon } from './marks.ts';

interface Bar {
  mark: unknown;
  label: string;
  count: number;
  tone?: Tone;
}

const secondsLeft = (endsAt: number, now: number): TemplateResult =>
  html`<span class="seconds number">${Math.max(0, Math.ceil((endsAt - now) / 1000))}s</span>`;

function poll(part: string, title: string, status: TemplateResult, bars: readonly Bar[]): TemplateResult {
  const most = Math.max(1, ...bars.map(({ count }) => count));
  return html`<section class="poll plate" part="poll ${part}">
    <header>
      <h2 class="fit" dir="auto">${title}</h2>
      <p>${status}</p>
    </header>
    <ol>
      ${bars.map(
        ({ mark, label, count, tone }) =>
          html`<li part="poll-bar" data-tone=${tone ?? 'none'} data-leading=${count === most}>
            <span class="mark">${mark}</span><span class="fit" dir="auto">${label}</span><b class="number">${count}</b>
            <span class="track"><i class="fill" style="transform: scaleX(${count / most})"></i></span>
          </li>`,
      )}
    </ol>
  </section>`;
}

export function crowdTally({ title, count, tally, endsAt, result }: CrowdView, now: number): TemplateResult {
  const end = result
    ? html`<b class="outcome" data-tone=${result.tone}>${toneIcon(result.tone)}${result.verdict}</b>`
    : secondsLeft(endsAt, now);
  const bars = tally.map(({ verdict, tone, count: rolls }) => ({
    mark: toneIcon(tone),
    label: verdict,
    count: rolls,
    tone,
  }));
  return poll('crowd', title, html`<span><b>${count}</b> ${count === 1 ? 'roll' : 'rolls'}</span>${end}`, bars);
}

export function voteBars({ title, command, options, endsAt, closed }: VoteView, now: number): TemplateResult {
  const status = closed
    ? html`<span>Voting closed</span>`
    : html`<span>Type <b>${command} 1</b> to <b>${options.at(-1)?.number}</b></span
        >${secondsLeft(endsAt, now)}`;
  return poll(
    'vote',
    title,
    status,
    options.map(({ number, label, votes }) => ({ mark: number, label, count: votes })),
  );
}
