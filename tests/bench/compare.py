"""compare.py ROW FOLDER: times a row's peer on the inputs that our side left in FOLDER, and prints the row.

rows/ROW.py defines:
    TITLE, PEER               what is timed, and against what
    TARGET                    the ratio of times that we aim for
    TOLERANCE                 the largest difference that counts as agreement
    prepare(**inputs)         does what should not be timed, and returns the function to time
    difference(ours, theirs)  optional; by default the largest difference, relative to the largest value

Both sides report their best processor time among as many repeats as fit in a second.
"""

import runpy
import sys
import time
from pathlib import Path

import numpy as np


def read(file):
    return np.loadtxt(file, ndmin=2)


def relative_difference(ours, theirs):
    return np.abs(ours - theirs).max() / np.abs(theirs).max()


def best_time(work):
    times = []
    while sum(times) < 1:
        start = time.process_time()
        result = work()
        times.append(time.process_time() - start)
    return min(times), result


def main(name, folder):
    row = runpy.run_path(str(Path(__file__).parent / "rows" / f"{name}.py"))
    inputs = {file.name: read(file) for file in (folder / "inputs").iterdir()}
    theirs, result = best_time(row["prepare"](**inputs))
    ours = read(folder / "seconds").item()
    difference = row.get("difference", relative_difference)(read(folder / "result"), result)
    agrees = difference <= row["TOLERANCE"]
    ratio = theirs / ours
    cells = [
        row["TITLE"],
        f"{1000 * ours:,.2f}",
        row["PEER"],
        f"{1000 * theirs:,.1f}",
        f"{ratio:.1f}×",
        f"{row['TARGET']}×" + ("" if ratio >= row["TARGET"] else ", missed"),
        f"{difference:.0e}" + ("" if agrees else ", DISAGREES"),
    ]
    print("|", " | ".join(cells), "|")
    return 0 if agrees else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2])))
