import type { Command } from "commander";
import { runFiles } from "../../cli/destinations/run-files.ts";
import { faultOf } from "../../cli/faults.ts";
import { addDestinationFlag } from "../../cli/flags/destination-flags.ts";
import { addOutputFlags } from "../../cli/flags/flags.ts";
import { addFilmFlags, measurementOptions, noteOn } from "../../cli/flags/reading-flags.ts";
import { addOnlyFlag, rowOutputOf } from "../../cli/flags/row-flags.ts";
import { addStudyFlags, withGrids } from "../../cli/flags/shot-flags.ts";
import { noteInput, withFileName } from "../../cli/input.ts";
import { formatOf, withOutput, writeOutput } from "../../cli/output.ts";
import { withProgress } from "../../cli/running.ts";
import type { StudyFlags } from "../../cli/study-command.ts";
import { InputError } from "../../model/input-error.ts";
import type { Track } from "../../model/observations.ts";
import { showCount, showLength } from "../../model/quantity.ts";
import { parseShot } from "../../model/shot/options.ts";
import type { Shot } from "../../model/shot/shot.ts";
import { shotOptions } from "../../study/options.ts";
import { cornersOf, type Point } from "../../tables/read/tracks/corners.ts";
import { writeDataset } from "../../tables/rows/dataset.ts";
import { openFilm, pngOf } from "./ffmpeg.ts";
import { damaged, frameSizeOf, inFrame, type Film } from "./film.ts";
import { outlineIn, shownAt, type View } from "./plank/view.ts";
import { trackRows } from "./rows.ts";
import { drawStill, type Mark } from "./still.ts";
import { trackFilm, type TrackOptions } from "./track.ts";

type FilmFlags = StudyFlags & { still?: string };

function open(path: string): Promise<Film> {
  let bytes;
  try {
    bytes = noteInput(path);
  } catch (error) {
    throw new InputError(`cannot be read: ${faultOf(error)}`);
  }
  if (path === "-") throw new InputError("a film must be a file");
  if (bytes === 0) throw damaged("the file is empty");
  return openFilm(path, noteOn(path));
}

async function writeStill(path: string, film: Film, marks: readonly Mark[]): Promise<void> {
  for await (const frame of film.frames())
    return writeOutput(path, "still", await pngOf(drawStill(frame, film, marks), frame));
  throw damaged("no frame of the film could be decoded");
}

/** The corners as they were given, in the frame's pixels. None if they cannot be read. */
function givenOutline(corners: TrackOptions["corners"], film: Film): Point[] {
  try {
    const points = inFrame(cornersOf(corners), film);
    return [...points, points[0]];
  } catch {
    return [];
  }
}

export function trackFile(path: string, shot: Shot, flags: FilmFlags): Promise<Track[]> {
  const { corners, fps, still, units } = flags;
  const { length, width } = measurementOptions(shot, flags);
  return withFileName(path, async () => {
    const film = await open(path);
    if (corners === undefined)
      throw new InputError(
        "a film needs the plank's corners. To find them, look at what track --still first.png writes",
        "corners",
      );
    const onNote = noteOn(path);
    let first: View = [];
    const onFrame = (_: unknown, view: View): void =>
      void (first = first.length > 0 ? first : view);
    const tracks = await withProgress((running) =>
      trackFilm(film, { length, width, corners, fps, onNote, onFrame, ...running }),
    ).catch(async (refusal: unknown) => {
      // The still shows what was wrong, so it is kept although the run fails.
      if (still !== undefined && refusal instanceof InputError) {
        await writeStill(still, film, [{ points: givenOutline(corners, film) }]);
        await runFiles().finish();
        onNote(`${still} shows its first frame, with the corners that were given`);
      }
      throw refusal;
    });
    onNote(
      `found ${showCount(tracks.length, "track")}, on a plank of ${showLength(length, units)} by ${showLength(width, units)}`,
    );
    if (still !== undefined) {
      const scene = { picture: frameSizeOf(film), plank: { length, width } };
      const shown = shownAt(first, scene);
      const marks = tracks.map((track) => ({ points: shown(track), label: track.name }));
      await writeStill(still, film, [{ points: outlineIn(first, scene) }, ...marks]);
    }
    return tracks;
  });
}

export function defineTrack(program: Command): void {
  const command = program
    .command("track")
    .summary("follow the weights in a film")
    .description("Follow the weights in a film, and write their tracks for fit. It needs ffmpeg.")
    .argument("<film>", "a film of throws, with the whole plank in view");
  const [title, options] = shotOptions(["length", "width"]);
  const size = options.filter(([option]) => ["table", "length", "width"].includes(option));
  const texts = addStudyFlags(command, [[title, size]]);
  addOnlyFlag(addOutputFlags(addFilmFlags(command)));
  addDestinationFlag(
    command,
    "still",
    "write the first frame as a PNG, with a grid of pixels; with --corners, the plank and the tracks too",
  );
  command.action(async (path: string, flags: FilmFlags) => {
    const [{ still }, output] = [flags, rowOutputOf(flags)];
    formatOf(still, ["png"], "still");
    if (still !== undefined && flags.corners === undefined)
      return withFileName(path, async () => writeStill(still, await open(path), []));
    const tracks = await trackFile(path, await withGrids(parseShot(texts()), flags), flags);
    await withOutput(flags.out, "out", (write) => writeDataset(trackRows(tracks), write, output));
  });
}
