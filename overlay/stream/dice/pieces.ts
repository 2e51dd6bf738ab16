import type { Die } from '../../../shared/engine/views/card.ts';
import { solidFor, type Face, type Solid } from './solids.ts';

/** One object on the tray. A percentile die is two. */
export interface Piece {
  solid: Solid;
  /** What is written on each of the solid's faces. */
  labels: string[];
  /** The face that ends toward the camera. */
  result: Face;
  pips: boolean;
  dropped: boolean;
}

function piece(sides: number, index: number, label: (index: number) => string, dropped: boolean): Piece {
  const solid = solidFor(sides);
  const result = solid.faces[index];
  if (!result) throw new RangeError(`A die with ${sides} sides has no face ${index + 1}`);
  return { solid, result, dropped, labels: solid.faces.map((_, at) => label(at)), pips: sides === 6 };
}

const wrap = (value: number, size: number): number => ((value % size) + size) % size;

export function piecesOf({ sides, face, dropped = false }: Die): Piece[] {
  if (sides === 100)
    return [
      piece(10, Math.floor(face / 10) % 10, (digit) => `${digit}0`, dropped),
      piece(10, face % 10, String, dropped),
    ];
  const index = wrap(face - 1, solidFor(sides).faces.length);
  // On a borrowed solid, such as a d3's or a d30's, the other faces count on from the result.
  return [piece(sides, index, (at) => String(at === index ? face : wrap(face - 1 + at - index, sides) + 1), dropped)];
}
