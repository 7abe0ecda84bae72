/** A row of boxes on a record card. The first `ticked` are crossed out already. */
export interface Track {
  name: string;
  boxes: number;
  ticked: number;
  /** What is printed in each box. */
  legend?: (box: number) => string;
  note?: string;
}

export interface Armament {
  title: string;
  detail: string;
  tracks: Track[];
  /** Its tracks are so short that they stand beside the title. */
  inOneLine?: boolean;
}
