import './party-file.css';
import './party-file.ts';
