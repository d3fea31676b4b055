// Simple shapes and materials.

import * as THREE from "three";

export type Span = readonly [from: number, to: number];

export function matte(color: string): THREE.Material {
  return new THREE.MeshLambertMaterial({ color });
}

export function box(material: THREE.Material, ...spans: [x: Span, y: Span, z: Span]): THREE.Mesh {
  const mesh = new THREE.Mesh(
    new THREE.BoxGeometry(...spans.map(([from, to]) => Math.abs(to - from))),
    material,
  );
  mesh.position.fromArray(spans.map(([from, to]) => (from + to) / 2));
  return mesh;
}

export function lathe(profile: number[][], material: THREE.Material): THREE.Mesh {
  const points = profile.map(([radius, height]) => new THREE.Vector2(radius, height));
  return new THREE.Mesh(new THREE.LatheGeometry(points, 48), material);
}

export function flatRing(inner: number, outer: number): THREE.BufferGeometry {
  return new THREE.RingGeometry(inner, outer, 24).rotateX(-Math.PI / 2);
}

/** Drawn a hair above the surface, and in front of it at any distance. */
export function decal(color: string, opacity = 1): THREE.Material {
  return new THREE.MeshBasicMaterial({
    color,
    opacity,
    transparent: true,
    depthWrite: false,
    polygonOffset: true,
    polygonOffsetFactor: -1,
    polygonOffsetUnits: -4,
  });
}
