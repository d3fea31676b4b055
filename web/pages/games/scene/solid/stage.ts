// The table in three dimensions.

import * as THREE from "three";
import { RoomEnvironment } from "three/addons/environments/RoomEnvironment.js";
import { heightField } from "../../../../../analysis/engine/engine.ts";
import type { Board } from "../../../../../analysis/features/games/rules/rule-set.ts";
import type { Equipment } from "../../../../../analysis/model/equipment/equipment.ts";
import type { Place } from "../../../../../analysis/model/shot/weights.ts";
import { lookOf, type Scene, type Stage } from "../scene.ts";
import { placeCamera } from "./cameras.ts";
import { COURT_MODEL } from "./court.ts";
import type { Model, Relief } from "./model.ts";
import { labelSprite, pieceOf, surfaceParts } from "./parts.ts";
import { PLANK_MODEL } from "./plank.ts";
import { decal, flatRing } from "./shapes.ts";

const MODELS: Record<Equipment["noun"], Model> = { plank: PLANK_MODEL, court: COURT_MODEL };
const MAX_MARKS = 1500;

function free(root: THREE.Object3D): void {
  root.traverse((part) => {
    const { geometry, material } = part as Partial<
      THREE.Mesh<THREE.BufferGeometry, THREE.MeshBasicMaterial>
    >;
    geometry?.dispose();
    material?.map?.dispose();
    material?.dispose();
  });
}

/** Hands out models by name, making more only when a scene needs more at once. */
function stock(root: THREE.Object3D) {
  const shelves = new Map<string, THREE.Object3D[]>();
  return {
    hideAll: () => shelves.forEach((shelf) => shelf.forEach((model) => (model.visible = false))),
    take(name: string, make: () => THREE.Object3D): THREE.Object3D {
      const shelf = shelves.get(name) ?? [];
      const model = shelf.find(({ visible }) => !visible) ?? make();
      if (!model.parent) {
        root.add(model);
        shelves.set(name, [...shelf, model]);
      }
      model.visible = true;
      return model;
    },
  };
}

function buildSet(board: Board, exaggeration: number) {
  const { equipment } = board;
  const model = MODELS[equipment.noun];
  const heightAt = heightField(board.setup);
  // Only the shape across is exaggerated: a grade would carry the plank out of its cradle.
  const relief: Relief = (x, y) => exaggeration * (heightAt(x, y) - heightAt(x, 0));
  const root = new THREE.Group().add(
    ...surfaceParts(board, relief),
    ...model.surroundings(board, relief),
  );
  const models = stock(root);
  const { ink } = lookOf(board);
  const marks = (inner: number, outer: number, colour: string) => {
    const mesh = new THREE.InstancedMesh(
      flatRing(inner * equipment.radius, outer * equipment.radius),
      decal(colour),
      MAX_MARKS,
    );
    mesh.frustumCulled = false;
    root.add(mesh);
    return (places: Place[] = []): void => {
      mesh.count = Math.min(MAX_MARKS, places.length);
      places
        .slice(0, MAX_MARKS)
        .forEach(({ x, y }, i) =>
          mesh.setMatrixAt(i, new THREE.Matrix4().setPosition(x, relief(x, y) + 0.0005, -y)),
        );
      mesh.instanceMatrix.needsUpdate = true;
    };
  };
  const [pips, ghost, ends] = [marks(0, 0.2, "#ffffff"), marks(0, 0.13, ink), marks(0.88, 1, ink)];

  function arrange({ figurines, aids, shot }: Scene): void {
    models.hideAll();
    for (const { x, y, colour, turn, fall = 0, label } of figurines) {
      const piece = models.take(colour, () => pieceOf(model, equipment.radius, colour));
      const drop = fall * fall;
      piece.position.set(x, (1 - drop) * relief(x, y) - drop * model.fall.depth + 0.0003, -y);
      const lean = (relief(x, y + 0.005) - relief(x, y - 0.005)) / 0.01;
      // It tips over the edge that it left by, and lands flat.
      const tip = model.fall.tip * Math.sin(Math.PI * fall);
      const isOverEnd = x > board.length;
      piece.rotation.set(
        (1 - fall) * Math.atan(lean) - (isOverEnd ? 0 : Math.sign(y) * tip),
        turn,
        isOverEnd ? -tip : 0,
        "XZY",
      );
      if (!label) continue;
      const sprite = models.take(`label ${label}`, () => labelSprite(label));
      sprite.position.set(x, relief(x, y) + equipment.radius, -y);
      sprite.scale.setScalar(1.6 * equipment.radius);
    }
    const makeCue = model.cue;
    if (makeCue && shot && shot.secondsGone < 1) {
      const cue = models.take("cue", () => makeCue(equipment.radius));
      const thrust = 0.3 * Math.sin(Math.PI * shot.secondsGone);
      cue.position.set(shot.x + thrust, relief(shot.x, shot.y), -shot.y);
      cue.rotation.y = shot.angle;
    }
    pips(aids?.pips);
    ghost(aids?.ghost);
    ends(aids?.ends);
  }
  return { root, arrange, board, model };
}

export interface SolidStage extends Stage {
  setUp(board: Board, exaggeration: number): void;
  dispose(): void;
}

/** One WebGL context serves for as long as the page is open. */
export function solidStage(context: WebGL2RenderingContext): SolidStage {
  const canvas = context.canvas as HTMLCanvasElement;
  const renderer = new THREE.WebGLRenderer({ canvas, context });
  const world = new THREE.Scene();
  const [room, baker] = [new RoomEnvironment(), new THREE.PMREMGenerator(renderer)];
  const reflections = baker.fromScene(room, 0, 0.1, 100, { size: 64 });
  room.dispose();
  baker.dispose();
  const lamp = new THREE.DirectionalLight("#fff6e8", 1.9);
  lamp.position.set(-0.35, 1, 0.45);
  world.add(lamp, new THREE.AmbientLight("#ffffff", 1.35));
  const camera = new THREE.PerspectiveCamera(30, 1, 0.3, 90);
  let set: ReturnType<typeof buildSet> | undefined;

  return {
    setUp(board, exaggeration) {
      if (set) free(set.root.removeFromParent());
      set = buildSet(board, exaggeration);
      const { colour, near, far } = set.model.haze;
      world.background = new THREE.Color(colour);
      world.fog = new THREE.Fog(colour, near, far);
      world.add(set.root);
    },
    draw(scene, name) {
      const { clientWidth: width, clientHeight: height } = canvas;
      if (!set || width === 0) return;
      const ratio = Math.min(2, devicePixelRatio);
      if (
        canvas.width !== Math.floor(width * ratio) ||
        canvas.height !== Math.floor(height * ratio)
      )
        renderer.setDrawingBufferSize(width, height, ratio);
      set.arrange(scene);
      set.root.traverse((part) => {
        const { material } = part as Partial<THREE.Mesh>;
        if (material instanceof THREE.MeshStandardMaterial) material.envMap = reflections.texture;
      });
      camera.aspect = width / height;
      placeCamera(camera, name, scene, set.board, set.model.camera);
      renderer.render(world, camera);
    },
    // As at the shooter's end, where the piece is, unless the camera has left that behind.
    metresPerPixel() {
      if (!set) return 0;
      const start = new THREE.Vector3(set.board.start).applyMatrix4(camera.matrixWorldInverse);
      const depth = Math.max(-start.z, set.model.camera.behind);
      return camera.getViewSize(depth, new THREE.Vector2()).x / canvas.clientWidth;
    },
    dispose() {
      free(world);
      reflections.dispose();
      renderer.dispose();
      renderer.forceContextLoss();
    },
  };
}
