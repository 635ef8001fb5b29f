"""The compile cache, processes and threads. Nothing here imports numba."""
