// What touching discs do to each other. They are equal and frictionless, so each contact is one
// impulse along its line of centres. Contacts that close at once are solved together, each from
// the same velocities, so a symmetric hit stays symmetric.

import type { Motion } from "../path.ts";
import { MAX_REBOUNDS, MAX_SWEEPS, PARTING_SPEED, NEGLIGIBLE_SPEED } from "./limits.ts";

/** A disc at the moment of contact, with the sum of the impulses that have yet to be applied to it. */
export interface Body extends Motion {
  impulseX: number;
  impulseY: number;
}

export function bodyOf({ x, y, vx, vy, spin }: Motion): Body {
  return { x, y, vx, vy, spin, impulseX: 0, impulseY: 0 };
}

export interface Contact {
  a: Body;
  b: Body;
  /** The unit vector from a to b. */
  nx: number;
  ny: number;
}

export function closingSpeed({ a, b, nx, ny }: Contact): number {
  return (a.vx - b.vx) * nx + (a.vy - b.vy) * ny;
}

function takeImpulse(body: Body): void {
  body.vx += body.impulseX;
  body.vy += body.impulseY;
  body.impulseX = body.impulseY = 0;
}

/** Summed for each disc first, so that mirror-image impulses cancel exactly. */
function applyImpulses(
  contacts: readonly Contact[],
  impulses: readonly number[],
  factor = 1,
): void {
  for (let i = 0; i < contacts.length; i++) {
    const { a, b, nx, ny } = contacts[i];
    const impulse = factor * impulses[i];
    a.impulseX -= impulse * nx;
    a.impulseY -= impulse * ny;
    b.impulseX += impulse * nx;
    b.impulseY += impulse * ny;
  }
  for (const { a, b } of contacts) {
    takeImpulse(a);
    takeImpulse(b);
  }
}

/**
 * Applies the smallest impulses, none a pull, that leave each contact parting at its speed or more.
 * This is projected Jacobi iteration, damped by the most contacts that any one disc has.
 */
function solveImpulses(contacts: readonly Contact[], speeds?: readonly number[]): number[] {
  const degree = (disc: Body): number =>
    contacts.filter(({ a, b }) => a === disc || b === disc).length;
  const maxDegree = contacts.reduce((most, { a, b }) => Math.max(most, degree(a), degree(b)), 0);
  const impulses = contacts.map(() => 0);
  const changes = contacts.map(() => 0);
  for (let sweep = 0; sweep < MAX_SWEEPS; sweep++) {
    let largest = 0;
    for (let i = 0; i < contacts.length; i++) {
      const shortfall = closingSpeed(contacts[i]) + (speeds?.[i] ?? 0);
      changes[i] = Math.max(-impulses[i], shortfall / (2 * maxDegree));
      impulses[i] += changes[i];
      largest = Math.max(largest, Math.abs(changes[i]));
    }
    applyImpulses(contacts, changes);
    if (largest < NEGLIGIBLE_SPEED / 100) break;
  }
  return impulses;
}

/** A hit runs through a chain one rebound at a time, as it would across hairline gaps. No step adds energy. */
export function collide(contacts: readonly Contact[], restitution: number): void {
  for (let rebound = 0; rebound < MAX_REBOUNDS; rebound++) {
    const closing = contacts.filter((contact) => closingSpeed(contact) > NEGLIGIBLE_SPEED);
    if (closing.length === 0) return;
    applyImpulses(closing, solveImpulses(closing), restitution);
  }
  solveImpulses(contacts);
}

/** Nudges apart discs that are leaning on each other. */
export function nudgeApart(contacts: readonly Contact[]): void {
  solveImpulses(
    contacts,
    contacts.map((contact) => Math.max(PARTING_SPEED, closingSpeed(contact))),
  );
}
