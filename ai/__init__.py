"""The computer players. Importing this package does not import numba."""
