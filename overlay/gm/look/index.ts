import './look.css';
import './look.ts';
