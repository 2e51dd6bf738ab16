import { connect } from './connection.ts';
import { OverlayElement } from './overlay.ts';
import { pageAt } from './page.ts';
import { createSpeaker } from './sound/speaker.ts';

const page = pageAt(new URL(location.href));
const overlay = document.body.appendChild(Object.assign(new OverlayElement(), { page }));
const speak = createSpeaker();

if (!page.fault)
  connect(page, (feed) => {
    overlay.feed = feed;
    speak(feed);
  });
