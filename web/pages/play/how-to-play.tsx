import type { JSX } from "preact";
import { linkTo } from "../../app/route.ts";

export function HowToPlay({ isDeck }: { isDeck: boolean }): JSX.Element {
  return (
    <details class="card">
      <summary>How to play</summary>
      {isDeck ? (
        <p>
          This is the deck game, played with cues on a court, and not the table game. Each side
          pushes four discs from its own half of the near 10 OFF. Both sides score: 10, 8 or 7 for a
          disc wholly inside an area and touching no line, and −10 for one inside 10 OFF. A disc
          short of the far dead line is removed. Guard your own discs, and knock theirs into 10 OFF.
        </p>
      ) : (
        <p>
          This is table shuffleboard, not the deck game with cues, which is under Rules. Each side
          slides four weights in turn. Only the side with the weight nearest the end scores, for
          each weight beyond the other side&apos;s best: 1, 2 or 3 for being wholly past a line, and
          4 for hanging over the end. So knock theirs off, and guard your own. The last shot is the
          hammer, and scoring gives it away.
        </p>
      )}
      <p>
        White pips mark your straight line of aim. The dotted ghost line is a real simulation of the
        shot, and the gap between the two is the surface&apos;s roll, at true size. For a real
        contest, turn the aids off or make your hand unsteady.
      </p>
      <table>
        <tbody>
          {[
            ["Space", "Slide, skip ahead, or go on"],
            ["← →", "Angle"],
            ["A D", "Offset. Or drag across the table"],
            ["↑ ↓", "Harder and softer. Or point at the small view, to aim there"],
            ["Q E", "Spin"],
            ["Shift", "Larger steps"],
            ["C", "Camera"],
          ].map(([keys, effect]) => (
            <tr key={keys}>
              <th scope="row">{keys}</th>
              <td>{effect}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        <a href={linkTo("numbers")}>About the numbers</a> says which sizes are from the rules, and
        which are our estimates.
      </p>
    </details>
  );
}
