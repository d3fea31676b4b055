// How a surface and its pieces are drawn from above. solid/model.ts says the same for three dimensions.

export type Pen = CanvasRenderingContext2D;

export interface Look {
  /** What lies under the markings. The pen's units are metres. */
  paintGround(pen: Pen, length: number, width: number): void;
  line: { colour: string; width: number };
  numeral: { colour: string; size: number };
  /** The ghost line's colour. */
  ink: string;
  /** Around a piece's cap. With no fill, the piece is all of its side's colour. */
  rim: { fill?: string; outline: string };
  /** The length of the scoring end, in widths of the surface. */
  scoringWidths: number;
  /** How far past an edge a piece's centre can go. */
  runOff: number;
}
