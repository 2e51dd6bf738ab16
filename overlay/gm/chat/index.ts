import './audience.ts';
import './chat.css';
import './connect.ts';
import './rehearsal.ts';
import './settings.ts';
