"""MATLAB's least-squares solution, which is not NumPy's."""

import numpy as np

from .checks import Matrix


def basic_solution(M: Matrix, Y: Matrix) -> Matrix:
    """MATLAB's least-squares X for M @ X = Y: unknowns beyond the rank of M are exactly 0."""
    return solution_and_rank(M, Y)[0]


def solution_and_rank(M: Matrix, Y: Matrix) -> tuple[Matrix, int]:
    """``basic_solution``, and the rank that it used. MATLAB warns below ``min(M.shape)``."""
    from scipy.linalg import qr_multiply, solve_triangular

    X = np.zeros((M.shape[1], Y.shape[1]))
    projected, R, pivots = qr_multiply(M, Y.T, pivoting=True)
    diagonal = np.abs(R.diagonal())
    rank = int(np.count_nonzero(diagonal > max(M.shape) * np.finfo(float).eps * diagonal[0]))
    if rank:
        X[pivots[:rank]] = solve_triangular(R[:rank, :rank], projected.T[:rank])
    return X, rank
