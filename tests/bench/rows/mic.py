import numpy as np
from minepy import pstats

TITLE, PEER, TARGET, TOLERANCE = "MIC matrix, 13 × 1461", "minepy", 5, 1e-10


def prepare(series):
    variables = series.T.copy()
    return lambda: pstats(variables, alpha=0.6, c=15)[0]


def difference(ours, theirs):
    return np.abs(ours[np.triu_indices_from(ours, 1)] - theirs).max()
