"""SMVMD as published: the iteration runs on every channel's complex spectrum."""

import numpy as np

TITLE, PEER, TARGET, TOLERANCE = "SMVMD, 8 × 1827, 4 modes", "NumPy", 20, 1e-9


def end_line(x):
    n = x.shape[1]
    t = np.arange(n)
    before = np.polyval(np.polyfit(t[:15], x[:, :15].T, 1), -0.5)
    after = np.polyval(np.polyfit(t[-15:], x[:, -15:].T, 1), n - 0.5)
    return before[:, None] + np.outer(after - before, (t + 0.5) / n)


def energy(u):
    return np.vdot(u, u).real


def take_mode(f, nu, repulsion, alpha_max=1000):
    alpha, u = 1, np.zeros_like(f)
    q = alpha * (nu - 0.25) ** 2
    for _ in range(99):
        new = (f + q**2 * u) / ((1 + q**2) * (1 + 2 * q + repulsion))
        power = (np.abs(new) ** 2).sum(axis=0)
        omega = nu @ power / power.sum()
        q = alpha * (nu - omega) ** 2
        change, u = energy(new - u) / (energy(u) + 2.2e-16), new
        if change <= 1e-7 and alpha == alpha_max:
            break
        alpha = min(1.414 * alpha, alpha_max)
    return omega, u, q


def smvmd(x, count=4):
    n = x.shape[1]
    half = n // 2
    line = end_line(x)
    x = x - line
    f = np.fft.rfft(np.hstack([-x[:, :half][:, ::-1], x, -x[:, half:][:, ::-1]]))[:, :n]
    nu = np.arange(n) / (2 * n)
    found, repulsion, rest = {}, np.zeros(n), f
    while len(found) < count and energy(rest) > 1e-5 * energy(f):
        omega, found[omega], q = take_mode(f, nu, repulsion)
        repulsion = repulsion + 1 / np.maximum(q**2, 1e-300)
        rest = rest - found[omega]
    modes = [np.fft.irfft(found[omega], 2 * n)[:, half : half + n] for omega in sorted(found)]
    modes[0] += line
    return np.vstack(modes).T


def prepare(signal):
    channels = signal.T.copy()
    return lambda: smvmd(channels)
