import './connect.ts';
import './deck-buttons.ts';
import './hotkeys.ts';
import './obs.css';
