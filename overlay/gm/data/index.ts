import './data.css';
import './data.ts';
