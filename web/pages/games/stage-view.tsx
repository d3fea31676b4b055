// The table on the page: a large view, and beside it the scoring end from above.

import type { JSX, TargetedPointerEvent } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Board } from "../../../analysis/features/games/rules/rule-set.ts";
import type { Place } from "../../../analysis/model/shot/weights.ts";
import type { Changes } from "../../app/settings.ts";
import { Segments } from "../../controls/choices.tsx";
import { EXAGGERATIONS } from "./options.ts";
import { flatStage } from "./scene/flat-stage.ts";
import { CAMERAS, type CameraName, type Scene } from "./scene/scene.ts";
import type { SolidStage } from "./scene/solid/stage.ts";

interface StageViewProps {
  board: Board;
  /** Asked for on every frame while `isMoving`. */
  sceneNow: () => Scene;
  isMoving: boolean;
  camera: CameraName;
  exaggeration: number;
  description: string;
  onView: (changes: Changes) => void;
  /** A drag across the large view, in metres to the shooter's right. */
  onDrag: (distance: number) => void;
  onAim: (place: Place) => void;
}

/** Undefined while three.js loads, and null where there is no WebGL. */
function useSolidStage(canvas: HTMLCanvasElement | null): SolidStage | null | undefined {
  const [stage, setStage] = useState<SolidStage | null>();
  useEffect(() => {
    if (!canvas) return undefined;
    const context = canvas.getContext("webgl2", { antialias: true });
    const opening = context
      ? import("./scene/solid/stage.ts").then(({ solidStage }) => solidStage(context))
      : Promise.resolve(null);
    const opened = opening.catch(() => null);
    const fallBack = (): void => setStage(null);
    void opened.then(setStage);
    canvas.addEventListener("webglcontextlost", fallBack);
    return () => {
      canvas.removeEventListener("webglcontextlost", fallBack);
      void opened.then((own) => own?.dispose());
    };
  }, [canvas]);
  return stage;
}

export function StageView(props: StageViewProps): JSX.Element {
  const { board, sceneNow, isMoving, camera, exaggeration, description, onDrag, onAim } = props;
  const [solidCanvas, setSolidCanvas] = useState<HTMLCanvasElement | null>(null);
  const [flatCanvas, setFlatCanvas] = useState<HTMLCanvasElement | null>(null);
  const [insetCanvas, setInsetCanvas] = useState<HTMLCanvasElement | null>(null);
  const solid = useSolidStage(solidCanvas);
  const inset = useMemo(() => insetCanvas && flatStage(insetCanvas, board), [insetCanvas, board]);
  const flat = useMemo(() => flatCanvas && flatStage(flatCanvas, board), [flatCanvas, board]);
  const main = solid ?? flat;
  useEffect(() => solid?.setUp(board, exaggeration), [solid, board, exaggeration]);

  useEffect(() => {
    let request = 0;
    const draw = (): void => {
      const scene = sceneNow();
      main?.draw(scene, camera);
      inset?.draw(scene, "overhead");
      if (isMoving) drawSoon();
    };
    const drawSoon = (): void => {
      cancelAnimationFrame(request);
      request = requestAnimationFrame(draw);
    };
    const observer = new ResizeObserver(drawSoon);
    if (insetCanvas) observer.observe(insetCanvas);
    return () => {
      cancelAnimationFrame(request);
      observer.disconnect();
    };
  }, [main, inset, sceneNow, isMoving, camera, exaggeration]);

  const lastX = useRef<number | undefined>(undefined);
  const hold = (event: TargetedPointerEvent<HTMLElement>): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    lastX.current = event.clientX;
  };
  const letGo = (): void => (lastX.current = undefined);
  const aim = (event: PointerEvent): void => {
    if (inset && lastX.current !== undefined) onAim(inset.placeAt(event));
  };
  return (
    <div class="viewer">
      <div class="views">
        <Segments
          label="Camera"
          value={camera}
          choices={CAMERAS}
          onChange={(name) => props.onView({ camera: name })}
        />
        {solid === null ? (
          <span class="hint">No WebGL here</span>
        ) : (
          <div
            class="height"
            title="How much the surface's shape is exaggerated. The shot is not changed."
          >
            <span aria-hidden="true">Height</span>
            <Segments
              label="Height drawn"
              value={String(exaggeration)}
              choices={Object.fromEntries(EXAGGERATIONS.map((factor) => [factor, `×${factor}`]))}
              onChange={(exaggerate) => props.onView({ exaggerate })}
            />
          </div>
        )}
      </div>
      <div class="stage" role="img" aria-label={description} aria-busy={solid === undefined}>
        <div
          class="stage-main"
          onPointerDown={hold}
          onLostPointerCapture={letGo}
          onPointerMove={({ clientX }) => {
            if (!main || lastX.current === undefined) return;
            onDrag((clientX - lastX.current) * main.metresPerPixel());
            lastX.current = clientX;
          }}
        >
          {solid === null ? (
            <canvas key="flat" ref={setFlatCanvas} />
          ) : (
            <canvas key="solid" ref={setSolidCanvas} />
          )}
        </div>
        <canvas
          class="stage-inset"
          ref={setInsetCanvas}
          onPointerDown={(event) => {
            hold(event);
            aim(event);
          }}
          onPointerMove={aim}
          onLostPointerCapture={letGo}
        />
      </div>
      <p class="by-touch hint">
        <span>Drag sideways to move the {board.equipment.piece}</span> <span>Tap to aim</span>
      </p>
    </div>
  );
}
