// Decodes a film with the ffmpeg on the PATH.

import { execFile, spawn } from "node:child_process";
import { on, once } from "node:events";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { InputError } from "../../model/input-error.ts";
import type { Size } from "../../tables/read/tracks/camera.ts";
import { CAPTURE_RATE_TAG, checkFilm, damaged, frameSizeOf, planesOf, STAMPS } from "./film.ts";
import type { Film, Frame } from "./film.ts";

const HOW_TO_INSTALL =
  "a film needs ffmpeg and its ffprobe on the PATH. Install them with `sudo apt install ffmpeg`, `brew install ffmpeg` or `winget install ffmpeg`, or drop the film on the My table page";
/** A playlist under a film's name could have ffmpeg open other files, or the network. */
const ONLY_FILMS = ["-protocol_whitelist", "file", "-format_whitelist", "mov,matroska,avi,mpegts"];

interface Packet {
  pts_time?: string;
  dts_time?: string;
  duration_time?: string;
}

interface Probe {
  program_version: { version: string };
  packets?: Packet[];
  streams: {
    width: number;
    height: number;
    duration?: string;
    sample_aspect_ratio?: string;
    side_data_list?: { rotation?: number }[];
  }[];
  format: { start_time?: string; duration?: string; tags?: Partial<Record<string, string>> };
}

function isMissing(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === "ENOENT";
}

function stampOf({ pts_time, dts_time }: Packet): number {
  return Number(pts_time ?? dts_time);
}

async function probe(source: string, ...options: string[]): Promise<Probe> {
  try {
    const packets = ["-show_entries", "packet=pts_time,dts_time,duration_time"];
    const { stdout } = await promisify(execFile)(
      "ffprobe",
      ["-v", "error", "-of", "json", ...ONLY_FILMS, ...packets, ...options, source],
      { maxBuffer: Infinity },
    );
    return JSON.parse(stdout) as Probe;
  } catch (error) {
    throw isMissing(error) ? new InputError(HOW_TO_INSTALL) : damaged("ffmpeg finds no film in it");
  }
}

/** Each frame as it is stored, with none repeated or dropped. Its time comes from the log. */
async function* decoded(
  source: string,
  film: Film,
  version: string,
  onNote?: (note: string) => void,
): AsyncGenerator<Frame> {
  const size = frameSizeOf(film);
  // Once logged, the times are replaced: ffmpeg would report a repeated one as an error.
  const filters = `scale=${String(size.width)}:${String(size.height)}:flags=area,format=yuv420p,settb=AVTB,showinfo=checksum=0,setpts=N/TB`;
  const ffmpeg = spawn(
    "ffmpeg",
    [
      ...["-hide_banner", "-nostats", "-v", "level+info", ...ONLY_FILMS, "-i", source],
      ...["-map", "0:V:0", /^n?([1-4]\.|5\.0)/.test(version) ? "-vsync" : "-fps_mode"],
      ...["passthrough", "-vf", filters, "-f", "rawvideo", "-"],
    ],
    { stdio: ["ignore", "pipe", "pipe"] },
  );
  const log = createInterface(ffmpeg.stderr);
  const lines = on(log, "line", { close: ["close"] }) as AsyncIterator<[string], undefined>;
  let fault: string | undefined;
  log.on("line", (line) => (fault ??= /\[(?:error|fatal)\] (.*)/.exec(line)?.[1]));
  const nextTime = async (): Promise<number> => {
    for (let line; (line = (await lines.next()).value);) {
      const stamp = /showinfo.* n: *\d+ pts: *(-?\d+)/.exec(line[0]);
      if (stamp) return Number(stamp[1]) / 1e6;
    }
    throw damaged("a frame of the film has no time");
  };
  const closed = once(ffmpeg, "close").catch((error: unknown) => error);
  try {
    const data = new Uint8Array(planesOf(size).bytes);
    let filled = 0;
    for await (let chunk of ffmpeg.stdout as AsyncIterable<Uint8Array>)
      while (chunk.length > 0) {
        const piece = chunk.subarray(0, data.length - filled);
        data.set(piece, filled);
        chunk = chunk.subarray(piece.length);
        filled = (filled + piece.length) % data.length;
        if (filled === 0) yield { ...size, time: await nextTime(), data };
      }
    if (isMissing(await closed)) throw new InputError(HOW_TO_INSTALL);
    if (ffmpeg.exitCode !== 0)
      throw damaged(`ffmpeg could not decode it (${fault ?? "no reason"})`);
    if (fault)
      onNote?.(`some frames are damaged, and ffmpeg patched them (${fault}). Check the tracks`);
  } finally {
    ffmpeg.kill("SIGKILL");
  }
}

/** Red, green and blue bytes as a PNG. */
export async function pngOf(pixels: Uint8Array, { width, height }: Size): Promise<Uint8Array> {
  const raw = ["-f", "rawvideo", "-pix_fmt", "rgb24", "-s", `${String(width)}x${String(height)}`];
  const running = promisify(execFile)(
    "ffmpeg",
    [...raw, "-i", "-", "-c:v", "png", "-f", "image2pipe", "-"],
    { encoding: "buffer", maxBuffer: 2 * pixels.length + 1e4 },
  );
  running.child.stdin?.end(pixels);
  return (await running).stdout;
}

export async function openFilm(path: string, onNote?: (note: string) => void): Promise<Film> {
  const source = `file:${resolve(path)}`;
  const {
    program_version,
    packets = [],
    streams,
    format,
  } = await probe(
    source,
    ...["-select_streams", "V:0", "-read_intervals", `%+#${String(STAMPS)}`],
    ...["-show_program_version", "-show_format", "-show_streams"],
  );
  const stream = streams.at(0);
  if (!stream) throw new InputError("it holds no picture. Expected a film");
  const isTurned = stream.side_data_list?.some(({ rotation = 0 }) => Math.abs(rotation) % 180 > 0);
  const [wide, tall] = (stream.sample_aspect_ratio ?? "").split(":").map(Number);
  const width = Math.round(stream.width * (wide / tall || 1));
  const film: Film = {
    width: isTurned ? stream.height : width,
    height: isTurned ? width : stream.height,
    duration: Number(stream.duration ?? format.duration ?? 0),
    stamps: packets.map(stampOf),
    captureRate: Number(format.tags?.[CAPTURE_RATE_TAG] ?? 0),
    frames: () => decoded(source, film, program_version.version, onNote),
    async end() {
      const { packets: all = [] } = await probe(source);
      const ends = all.map((packet) => stampOf(packet) + Number(packet.duration_time ?? 0));
      return (
        ends.reduce((last, end) => (end > last ? end : last), 0) - Number(format.start_time ?? 0)
      );
    },
  };
  return checkFilm(film);
}
