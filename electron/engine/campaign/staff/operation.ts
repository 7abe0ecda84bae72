/** FOR-6. */
export interface Operation {
  name: string;
  commander: string;
  orders: string;
  aim: string;
  /** The force turns for home once it has lost this much of the strength that it sailed with. */
  breakOffLossPct: number;
  strengthAtStart: number;
}
