"""Example 6.1's data and starting weights, for the demos that vary it. See docs/errata.md."""

import numpy as np

from nntoolbox import colon

P = colon(-1, 0.1, 1)
T = np.array([[-0.9602, -0.5770, -0.0729, 0.3771, 0.6405, 0.6600, 0.4609,
               0.1336, -0.2013, -0.4344, -0.5000, -0.3930, -0.1647, 0.0988,
               0.3072, 0.3960, 0.3449, 0.1816, -0.0312, -0.2189, -0.3201]])  # fmt: skip

W10 = np.array([[0.7771], [-0.5336], [-0.3874], [-0.2980], [0.0265]])
B10 = np.array([[0.1822], [0.6920], [-0.1758], [0.6830], [-0.4614]])
W20 = np.array([[-0.1692, 0.0746, -0.0642, -0.4256, -0.6433]])
B20 = np.array([[-0.6926]])
START = (W10, B10, "tansig", W20, B20, "purelin")


def compare(sse_before, epochs, sse_after, output):
    """Print a run's figures beside the lecture's."""
    print(f"\n{'':20}{'lecture':>11}{'computed':>11}")
    print(f"{'SSE before training':20}{'11.9115':>11}{sse_before:11.4f}")
    print(f"{'epochs':20}{'6801':>11}{epochs:11d}")
    print(f"{'final SSE':20}{'0.0199968':>11}{sse_after:11.7f}")
    print(f"{'output at 0.33':20}{'0.1659':>11}{output:11.4f}\n")
