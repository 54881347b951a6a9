"""MEMD with one SciPy spline through all channels for each envelope."""

import numpy as np
from scipy.interpolate import CubicSpline
from scipy.signal import find_peaks
from scipy.stats import qmc

TITLE, PEER, TARGET, TOLERANCE = "MEMD, 8 × 1827, 4 modes", "NumPy and SciPy", 10, 1e-8


def hammersley(channels, count=64):
    halton = qmc.Halton(channels - 1, scramble=False).random(count + 1)[1:]
    directions = 2 * np.column_stack([(np.arange(1, count + 1) + 0.5) / count, halton]) - 1
    directions[:, -1] = np.abs(directions[:, -1])
    return directions / np.linalg.norm(directions, axis=1, keepdims=True)


def mirrored_start(y, maxima, minima):
    """The (times, samples) of the knots before the start: for the maxima, then for the minima."""
    rises = maxima[0] < minima[0]
    a, b = (maxima, minima) if rises else (minima, maxima)
    if (y[0] > y[b[0]]) if rises else (y[0] < y[b[0]]):
        mirror, kinds = a[0], (a[1:3], b[:2])
        if any(2 * mirror > kind[-1] for kind in kinds):
            mirror, kinds = 0, (a[:2], b[:2])
    else:
        mirror, kinds = 0, (a[:2], np.array([0, b[0]]))
    knots = [(2 * mirror - kind[::-1], kind[::-1]) for kind in kinds]
    return knots if rises else knots[::-1]


def envelopes(x, y):
    extrema = find_peaks(y)[0], find_peaks(-y)[0]
    if sum(map(len, extrema)) < 3:
        return None
    last = len(y) - 1
    starts = mirrored_start(y, *extrema)
    ends = mirrored_start(y[::-1], *(last - kind[::-1] for kind in extrema))
    drawn = []
    for start, inner, end in zip(starts, extrema, ends):
        times, samples = (np.concatenate([s, inner, last - e[::-1]]) for s, e in zip(start, end))
        drawn.append(CubicSpline(times, x[samples])(np.arange(len(y))))
    return drawn


def sift(x, directions):
    for _ in range(1000):
        pairs = [pair for y in directions @ x.T if (pair := envelopes(x, y))]
        if not pairs:
            break
        mean = sum(upper + lower for upper, lower in pairs) / (2 * len(pairs))
        width = sum(np.linalg.norm(upper - lower, axis=1) for upper, lower in pairs) / (2 * len(pairs))
        s = np.linalg.norm(mean, axis=1) / width
        if np.mean(s > 0.075) <= 0.075 and s.max() <= 0.75:
            break
        x = x - mean
    return x


def memd(x, count=4):
    directions = hammersley(x.shape[1])
    modes = []
    for _ in range(count - 1):
        modes.insert(0, sift(x, directions))
        x = x - modes[0]
    return np.hstack([x, *modes])


def prepare(signal):
    return lambda: memd(signal)
