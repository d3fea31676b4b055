"""The peer for a user's own plank or law: heyoka in batch mode. It speaks as peers.py does.

    NAME SHOTS_FILE TOLERANCE ENDS_FILE

It compiles the equations to native vector code, which is not timed. They run on the clock
ds = mu g dt / |v| to s = 7, and a straight remainder finishes the slide.
"""

import json
import sys
import time
from functools import cache

import heyoka as hy
import numpy as np

G = 9.80665
INCH = 0.0254
HALF_WIDTH = 10 * INCH
START = 6 * INCH
SPEED = 2.5
LANES = 32

x, y, u, v = hy.make_vars("x", "y", "u", "v")
crown, mu = hy.par[0], hy.par[1]
speed = hy.sqrt(u * u + v * v)
dish = crown * (y / HALF_WIDTH) ** 2

# The height, and the friction over mu.
PLANKS = {
    "quartic": (crown * (y / HALF_WIDTH) ** 4, 1.0),
    "worn-lane": (dish - 0.002 * INCH * hy.exp(-(((y - 3 * INCH) / (2 * INCH)) ** 2)), 1.0),
    "logarithmic": (dish, 1 + 0.2 * hy.log(1 + speed)),
}


@cache
def integrator(name, tolerance):
    height, law = PLANKS[name]
    clock = speed / (mu * G)
    equations = [(x, clock * u), (y, clock * v), (u, -law * u), (v, -law * v - clock * G * hy.diff(height, y))]
    return hy.taylor_adaptive_batch(equations, np.ones((4, LANES)), tol=tolerance, fast_math=True)


def slide(stepper, shots, ends):
    state, parameters = stepper.state, stepper.pars
    launch = np.array([[START], [0], [SPEED], [0]])
    for first in range(0, shots.shape[1], LANES):
        lanes = slice(first, first + LANES)
        state[:] = launch
        state[1] = shots[2, lanes]
        parameters[:] = shots[:2, lanes]
        stepper.set_time(0.0)
        stepper.propagate_until(7.0)
        ends[:, lanes] = state
    ends[:2] += ends[2:] * np.hypot(ends[2], ends[3]) / (2 * G * shots[1])


if __name__ == "__main__":
    for line in sys.stdin:
        name, shots_file, tolerance, ends_file = json.loads(line)
        shots = np.fromfile(shots_file).reshape(3, -1)
        ends = np.zeros((4, shots.shape[1]))
        stepper = integrator(name, tolerance)
        started = time.perf_counter()
        slide(stepper, shots, ends)
        seconds = time.perf_counter() - started
        ends[:2].tofile(ends_file)
        print(json.dumps(seconds), flush=True)
