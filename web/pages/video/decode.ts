// Decodes a film with the browser's own codecs.

import {
  BlobSource,
  CanvasSink,
  EncodedPacketSink,
  Input,
  MP4,
  QTFF,
  WEBM,
  MATROSKA,
} from "mediabunny";
import {
  CAPTURE_RATE_TAG,
  checkFilm,
  CONVERT,
  damaged,
} from "../../../analysis/features/video/film.ts";
import { frameSizeOf, planesOf, STAMPS } from "../../../analysis/features/video/film.ts";
import type { Film, Frame } from "../../../analysis/features/video/film.ts";
import { InputError } from "../../../analysis/model/input-error.ts";

/** By BT.601, in video's range. Each square of four pixels takes the mean colour of a diagonal. */
function toPlanes({ data: pixels, width, height }: ImageData, data: Uint8Array): void {
  const { stride, blue, red } = planesOf({ width, height });
  for (let at = 0; at < width * height; at++)
    data[at] =
      (66 * pixels[4 * at] + 129 * pixels[4 * at + 1] + 25 * pixels[4 * at + 2] + 4224) >> 8;
  for (let row = 0, at = 0; row < height; row += 2)
    for (let column = 0; column < stride; column++, at++) {
      const first = 4 * (row * width + 2 * column);
      const last =
        4 * (Math.min(row + 1, height - 1) * width + Math.min(2 * column + 1, width - 1));
      const r = pixels[first] + pixels[last];
      const g = pixels[first + 1] + pixels[last + 1];
      const b = pixels[first + 2] + pixels[last + 2];
      data[blue + at] = (112 * b - 38 * r - 74 * g + 65792) >> 9;
      data[red + at] = (112 * r - 94 * g - 18 * b + 65792) >> 9;
    }
}

/** Android writes the bytes of a float. */
function rateIn(tag: unknown): number {
  return tag instanceof Uint8Array && tag.length === 4
    ? new DataView(tag.slice().buffer).getFloat32(0)
    : Number(tag ?? 0);
}

export async function openFilm(file: Blob) {
  if (file.size === 0) throw damaged("the file is empty");
  const input = new Input({ source: new BlobSource(file), formats: [MP4, QTFF, MATROSKA, WEBM] });
  const track = await input.getPrimaryVideoTrack().catch(() => null);
  if (!track) throw damaged("this page finds no MP4, MOV, MKV or WebM film in it");
  const stamps = [];
  for await (const { timestamp } of new EncodedPacketSink(track).packets(undefined, undefined, {
    metadataOnly: true,
  }))
    if (stamps.push(timestamp) === STAMPS) break;
  // An edit may have cut off the frames before 0, which a player does not show.
  const start = Math.max(0, await track.getFirstTimestamp());
  const size = { width: await track.getDisplayWidth(), height: await track.getDisplayHeight() };
  const picture = frameSizeOf(size);
  const sink = (): CanvasSink => new CanvasSink(track, { ...picture, fit: "fill", poolSize: 1 });
  const film: Film = checkFilm({
    ...size,
    duration: ((await track.getDurationFromMetadata()) ?? (await track.computeDuration())) - start,
    stamps,
    captureRate: rateIn((await input.getMetadataTags()).raw?.[CAPTURE_RATE_TAG]),
    async *frames(): AsyncGenerator<Frame> {
      const data = new Uint8Array(planesOf(picture).bytes);
      for await (const { canvas, timestamp } of sink().canvases(start)) {
        const context = (canvas as OffscreenCanvas).getContext("2d");
        if (context) toPlanes(context.getImageData(0, 0, picture.width, picture.height), data);
        yield { ...picture, time: timestamp, data };
      }
    },
    async end() {
      // The packets themselves are read, since the index of a file that was cut short still lists them.
      const ends = (await input.getTracks()).map(async (each) => {
        const last = await new EncodedPacketSink(each).getPacket(Infinity).catch(() => null);
        return last ? last.timestamp + last.duration : 0;
      });
      return Math.max(...(await Promise.all(ends))) - start;
    },
  });
  if (!(await track.canDecode()))
    throw new InputError(
      `this browser cannot decode its codec, ${(await track.getCodec())?.toUpperCase() ?? "which is unknown"}. Try another browser, use the track command, or convert it: ${CONVERT}. On an iPhone, film with Camera, Formats, Most Compatible`,
    );
  return {
    film,
    /** The frame that shows so many seconds in, and its own time. */
    async stillAt(seconds: number): Promise<{ picture: Blob; seconds: number }> {
      const found = await sink().getCanvas(start + seconds);
      if (!found) throw damaged("no frame of the film could be decoded");
      const options = { type: "image/jpeg", quality: 0.95 };
      const picture = await (found.canvas as OffscreenCanvas).convertToBlob(options);
      return { picture, seconds: found.timestamp - start };
    },
  };
}
