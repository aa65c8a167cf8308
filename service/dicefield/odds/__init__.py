"""Exact odds, counted from each game's scoring function. No I/O."""

import os

# OpenBLAS reads this as NumPy loads. Its own threads would gain nothing on matrices this small,
# and would take cores from the other workers.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
