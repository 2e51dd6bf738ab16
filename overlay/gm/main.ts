import '@fontsource-variable/inter';
import './shell/panel.ts';
