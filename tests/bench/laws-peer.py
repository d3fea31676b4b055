"""Numba RK4 for a dish with mu-slope, and for a spinning disc. It speaks as peers.py does.

    slope SHOTS_FILE STEPS ENDS_FILE
    disc SHOTS_FILE STEPS ENDS_FILE

Shots are in the inner loop, so that it vectorises. The disc's functions come from a table.
"""

import json
import sys
import time

import numba
import numpy as np
from scipy.special import ellipe, ellipk

G = 9.80665
INCH = 0.0254
HALF_WIDTH = 10 * INCH
START = 6 * INCH
SPEED = 2.5
SLOPE = 0.013
RIM = 4 * np.pi * 1.15625 * INCH
TIPPING = 4 * 0.375 / 1.15625
BLOCK = 256
ROWS = 8192
GRADING = 2.25

inline = numba.njit(inline="always", fastmath=True, error_model="numpy")


def disc_table():
    """f, A, A B, T and A C of docs/physics.md, against |v| / (|v| + |w|)."""
    share = np.arange(ROWS + 2) / ROWS
    m = np.clip((np.minimum(share, 1 - share) / np.maximum(share, 1 - share)) ** 2, 1e-12, 1 - 1e-12)
    first = 2 * ellipk(m) / np.pi
    series = 1 / 16 + m / 32 + 41 * m * m / 2048
    rest = np.where(m < 2e-3, series, (1 - ellipe(m) / ellipk(m) - m / 2) / m**2)
    f = first * (1 - m / 3 - 2 / 3 * (1 + m) * m * rest)
    t = 2 / 9 * first * (1 + 2 * rest * (1 - 2 * m))
    T = np.where(share < 0.5, 2 / 3 * f * (1 - m) + m * t, t)
    B = np.where(share < 0.5, ((8 * m - 5) * f - 12 * m * t) / 15, (f - 4 * t) / 5)
    return np.stack([f, T + B, (T + B) * B, T, -(T + B) * (f + 3 * B) / 4], axis=1).reshape(-1)


@inline
def slope_rates(table, y, u, v, w, spring, mu):
    drag = G * (mu / np.sqrt(u * u + v * v) + SLOPE)
    return -drag * u, -drag * v - spring * y, 0.0


@inline
def between(table, at, share):
    return table[at] + share * (table[at + 5] - table[at])


@inline
def disc_rates(table, y, u, v, w, spring, mu):
    speed = np.sqrt(u * u + v * v)
    place = ROWS * speed / (speed + abs(w))
    row = np.uint32(place)
    at, share = 5 * row, place - row
    inverse = 1 / max(speed, abs(w))
    lean, ahead = TIPPING * mu * w * inverse, TIPPING * mu * speed * inverse
    force = between(table, at, share) / (1 - lean * lean * between(table, at + 2, share))
    drag = G * mu * force * inverse
    curl = drag * lean * between(table, at + 1, share)
    torque = between(table, at + 3, share) + ahead * ahead * force * between(table, at + 4, share)
    return curl * v - drag * u, -drag * v - curl * u - spring * y, -2 * G * mu * w * inverse * torque


def stepper(rates):
    @numba.njit(fastmath=True, error_model="numpy")
    def rk4(table, crown, mus, offset, steps, end_x, end_y):
        x, y, u, v, w = np.empty(BLOCK), np.empty(BLOCK), np.empty(BLOCK), np.empty(BLOCK), np.empty(BLOCK)
        spring, mu = np.empty(BLOCK), np.empty(BLOCK)
        shares = np.array([1 - ((n - 1) / n) ** GRADING for n in range(steps + 1, 1, -1)])
        for first in range(0, len(mus), BLOCK):
            count = min(BLOCK, len(mus) - first)
            for i in range(count):
                spring[i], mu[i] = 2 * G * crown[first + i] / HALF_WIDTH**2, mus[first + i]
                x[i], y[i], u[i], v[i], w[i] = START, offset[first + i], SPEED, 0.0, RIM
            for share in shares:
                for i in range(count):
                    y0, u0, v0, w0, k, m = y[i], u[i], v[i], w[i], spring[i], mu[i]
                    a1, b1, c1 = rates(table, y0, u0, v0, w0, k, m)
                    h = -share * (u0 * u0 + v0 * v0) / (a1 * u0 + b1 * v0)
                    u2, v2 = u0 + 0.5 * h * a1, v0 + 0.5 * h * b1
                    a2, b2, c2 = rates(table, y0 + 0.5 * h * v0, u2, v2, w0 + 0.5 * h * c1, k, m)
                    u3, v3 = u0 + 0.5 * h * a2, v0 + 0.5 * h * b2
                    a3, b3, c3 = rates(table, y0 + 0.5 * h * v2, u3, v3, w0 + 0.5 * h * c2, k, m)
                    u4, v4 = u0 + h * a3, v0 + h * b3
                    a4, b4, c4 = rates(table, y0 + h * v3, u4, v4, w0 + h * c3, k, m)
                    h *= 1 / 6
                    x[i] += h * (u0 + 2 * (u2 + u3) + u4)
                    y[i] = y0 + h * (v0 + 2 * (v2 + v3) + v4)
                    u[i] = u0 + h * (a1 + 2 * (a2 + a3) + a4)
                    v[i] = v0 + h * (b1 + 2 * (b2 + b3) + b4)
                    w[i] = w0 + h * (c1 + 2 * (c2 + c3) + c4)
            for i in range(count):
                left = 0.5 * np.sqrt(u[i] * u[i] + v[i] * v[i]) / (G * mu[i])
                end_x[first + i], end_y[first + i] = x[i] + left * u[i], y[i] + left * v[i]

    return rk4


if __name__ == "__main__":
    steppers, table = {"slope": stepper(slope_rates), "disc": stepper(disc_rates)}, disc_table()
    for line in sys.stdin:
        name, shots_file, steps, ends_file = json.loads(line)
        crown, mu, offset = np.fromfile(shots_file).reshape(3, -1)
        ends = np.zeros((2, len(mu)))
        started = time.perf_counter()
        steppers[name](table, crown, mu, offset, steps, ends[0], ends[1])
        seconds = time.perf_counter() - started
        ends.tofile(ends_file)
        print(json.dumps(seconds), flush=True)
