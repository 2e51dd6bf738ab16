export interface Look {
  theme: string;
}
