from tslearn.metrics import cdist_dtw

TITLE, PEER, TARGET, TOLERANCE = "DTW matrix, 29 × 1827", "tslearn", 15, 1e-10


def prepare(series):
    dataset = series.T[:, :, None].copy()
    cdist_dtw(dataset[:2])  # Lets Numba compile.
    return lambda: cdist_dtw(dataset)
