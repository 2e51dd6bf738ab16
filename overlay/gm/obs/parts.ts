export { selectAll } from '../../common/inputs.ts';
export { copyText } from '../forms/clipboard.ts';
