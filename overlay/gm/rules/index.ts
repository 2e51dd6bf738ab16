import './house-rules.ts';
