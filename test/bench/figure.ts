export interface Figure {
  name: string;
  value: string;
  target?: string;
  met?: boolean;
}

export const percentile = (values: readonly number[], share: number) =>
  [...values].sort((one, other) => one - other)[Math.min(values.length - 1, Math.floor(values.length * share))]!;
