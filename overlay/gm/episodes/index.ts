import './episode-bar.ts';
import './episodes-page.ts';
import './episodes.css';
