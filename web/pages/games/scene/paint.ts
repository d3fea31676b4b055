// Paints the playing surface with a pen whose units are metres, with y to the shooter's left.

import type { Board } from "../../../../analysis/features/games/rules/rule-set.ts";
import { foulLineAt, markingsOf } from "../../../../analysis/model/equipment/markings.ts";
import type { Place } from "../../../../analysis/model/shot/weights.ts";
import { inches } from "../../../../analysis/model/units.ts";
import type { Pen } from "./looks/look.ts";
import { lookOf } from "./scene.ts";

const FOUL_PAINT = "#a3241b";

export interface Lettering extends Place {
  text: string;
  colour: string;
  /** The type's size across the surface, and along it. */
  across: number;
  along: number;
  /** At the near end, which is read from the far one. */
  isNear?: boolean;
}

export function write(pen: Pen, { text, colour, x, y, across, along, isNear }: Lettering): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(isNear ? Math.PI / 2 : -Math.PI / 2);
  // Browsers round tiny font sizes, so the type is set large and scaled.
  pen.scale(across / 100, -along / 100);
  pen.font = '650 100px "Inter Variable", system-ui, sans-serif';
  pen.textAlign = "center";
  pen.fillStyle = colour;
  pen.fillText(text, 0, 36);
  pen.restore();
}

/** `stretch` is how many times too wide the surface is drawn. Letters keep their shape. */
export function letteringOn(board: Board, stretch = 1): Lettering[] {
  const { length, width } = board;
  const { colour, size } = lookOf(board).numeral;
  const { numerals } = markingsOf(board.equipment, length, width);
  const sized = (along: number) => ({ along, across: along / stretch });
  const all: Lettering[] = numerals.map((numeral) => ({ ...numeral, colour, ...sized(size) }));
  // The black numbers, for the side that is given a handicap.
  if (board.stronger !== undefined)
    for (const { text, x } of numerals.filter(({ isNear }) => !isNear)) {
      const black = { text: `(${String(Number(text) + 1)})`, colour: "#111111" };
      all.push({ ...black, x, y: inches(-4.5), ...sized(0.6 * size) });
    }
  if (board.rules.hasFoulLine) {
    // Drawn long, as on a road: from the shooter's end, square letters flatten into a smear.
    const [across, along] = [inches(4), inches(18)];
    const x = foulLineAt(length, board.foulLine) - 0.6 * along;
    all.push({ text: "FOUL", colour: FOUL_PAINT, x, y: 0, across, along });
  }
  return all;
}

export function paintSurface(pen: Pen, board: Board, stretch = 1): void {
  const { length, width } = board;
  const look = lookOf(board);
  const { a, b } = pen.getTransform();
  const stroke = (points: readonly Place[], colour: string, thickness: number): void => {
    pen.beginPath();
    for (const { x, y } of points) pen.lineTo(x, y);
    // In pixels, so that no line is lost in a small picture.
    pen.save();
    pen.resetTransform();
    pen.lineJoin = "round";
    pen.lineWidth = Math.max(1, thickness * Math.hypot(a, b));
    pen.strokeStyle = colour;
    pen.stroke();
    pen.restore();
  };
  look.paintGround(pen, length, width);
  for (const line of markingsOf(board.equipment, length, width).lines)
    stroke(line, look.line.colour, look.line.width);
  if (board.rules.hasFoulLine) {
    const x = foulLineAt(length, board.foulLine);
    stroke(
      [-width / 2, width / 2].map((y) => ({ x, y })),
      FOUL_PAINT,
      inches(0.2),
    );
  }
  for (const lettering of letteringOn(board, stretch)) write(pen, lettering);
}
