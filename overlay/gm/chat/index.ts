import './audience.ts';
import './cast.ts';
import './chat.css';
import './connect.ts';
import './rehearsal.ts';
import './settings.ts';
