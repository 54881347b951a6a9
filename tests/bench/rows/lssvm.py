"""The same swarm over the two-system form, with cached distances and two Cholesky solves a trial."""

import numpy as np
from scipy.linalg import cho_factor, cho_solve
from scipy.spatial.distance import cdist

TITLE = "MIMO-PSO-LSSVM, 3 points, 935 + 234 rows, 6000 trials"
PEER, TARGET, TOLERANCE = "SciPy", 30, 0.01


def lssvm(kernel, new_kernel, y, penalty):
    system = kernel.copy()
    system.flat[:: len(y) + 1] += 1 / penalty
    factor = cho_factor(system.T, lower=True, overwrite_a=True, check_finite=False)
    solved = cho_solve(factor, np.column_stack([np.ones(len(y)), y]), check_finite=False)
    bias = solved[:, 1:].sum(axis=0) / solved[:, 0].sum()
    return new_kernel @ (solved[:, 1:] - solved[:, :1] * bias) + bias


def swarm(cost, particles=20, iterations=300):
    random = np.random.default_rng(1)
    position = random.random((particles, 3))
    velocity = random.uniform(-0.2, 0.2, position.shape)
    own, own_cost = position.copy(), np.full(particles, np.inf)
    for _ in range(iterations):
        costs = np.array([cost(p) for p in position])
        better = costs < own_cost
        own[better], own_cost[better] = position[better], costs[better]
        to_own, to_best = 2 * random.random((2, particles, 3))
        pull = to_own * (own - position) + to_best * (own[own_cost.argmin()] - position)
        velocity = np.clip(0.8 * velocity + pull, -0.2, 0.2)
        position = np.clip(position + velocity, 0, 1)
        redrawn = np.flatnonzero(random.random(particles) < 0.2)
        position[redrawn, random.integers(3, size=len(redrawn))] = random.random(len(redrawn))
    return own_cost.min()


def prepare(x, y, x_new, y_new):
    span = np.ptp(x, axis=0)
    distances, new_distances = (cdist(rows / span, x / span, "sqeuclidean") for rows in (x, x_new))
    z = (y - y.mean(axis=0)) / y.std(axis=0)
    mean, m = z.mean(axis=1, keepdims=True), z.shape[1]

    def cost(position):
        penalty, coupling, width = 0.01 * 1500**position
        kernels = np.exp(-width * distances), np.exp(-width * new_distances)
        own = penalty * m / coupling
        scaled = lssvm(*kernels, mean, penalty * m + own) + lssvm(*kernels, z - mean, own)
        return np.sqrt(((scaled * y.std(axis=0) + y.mean(axis=0) - y_new) ** 2).mean(axis=0)).mean()

    return lambda: swarm(cost)
