export * from '../../common/inputs.ts';
