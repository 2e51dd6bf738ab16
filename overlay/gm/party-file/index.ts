import '../desk.ts';
