import './player-links.ts';
import './players.css';
import './safety-alert.ts';
