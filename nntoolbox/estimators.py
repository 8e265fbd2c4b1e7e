"""The toolbox's trainers behind scikit-learn's interface, where each sample is one row."""

from collections.abc import Sequence
from functools import cache
from itertools import islice, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from .core.checks import Matrix, count, scalar
from .files.extras import optional
from .layers.forward import Layer
from .layers.transfer_table import PURELIN, TANSIG, TRANSFERS
from .objects.create.common import layer_sizes
from .objects.create.feedforward import fitnet
from .objects.data.arguments import one_of
from .objects.functions.weights import configure
from .objects.network import Network
from .training.loop import States
from .training.objectives.chain import Chain
from .training.objectives.measure import Measure
from .training.objectives.problem import Problem
from .training.rules.marquardt import Damping, bayesian, damped_least_squares, require_memory
from .training.rules.scaled import scaled_conjugate

with optional("nntoolbox.estimators", "scikit-learn>=1.6"):
    from sklearn.base import BaseEstimator, ClassifierMixin, MultiOutputMixin, RegressorMixin
    from sklearn.utils.multiclass import check_classification_targets
    from sklearn.utils.validation import check_is_fitted, check_random_state, validate_data
    from threadpoolctl import ThreadpoolController

__all__ = ["NetClassifier", "NetRegressor"]
_MOST_WEIGHTS = 400  # for trainbr unasked, whose epoch costs their square for each sample
_FEWEST_TARGETS = 100  # it may take fewer for noise
_PATIENCE = 10
_WARMING = 25
_threads = cache(ThreadpoolController)


class _Scale(NamedTuple):
    """Of each row. A constant one has no deviation, and is scaled to 0."""

    mean: Matrix
    deviation: Matrix
    gain: Matrix
    ends: Matrix


def _standardized(X: Matrix) -> tuple[Matrix, _Scale]:
    """It rounds to about 7 digits. Training would magnify the last ones, which vary by unit."""
    X = np.ascontiguousarray(X, float)
    ends, mean = np.column_stack([X.min(axis=1), X.max(axis=1)]), X.mean(axis=1, keepdims=True)
    unit = np.ldexp(1.0, np.frexp(abs(ends).max(axis=1, keepdims=True))[1])  # squares overflow
    deviation = unit * (X / unit).std(axis=1, keepdims=True) * (ends[:, :1] < ends[:, 1:])
    gain = 1 / np.where(deviation, deviation, np.inf)
    return np.rint((X - mean) * gain * 2**20) / 2**20, _Scale(mean, deviation, gain, ends)


def _cross_entropy(T: Matrix, N: Matrix) -> tuple[Matrix, Matrix]:
    """Of the softmax of N, which spares backpropagating through it."""
    powers = np.exp(N := N - N.max(axis=0))
    total = powers.sum(axis=0)
    return np.log(total).sum() - np.vdot(T, N), T - powers / total


class _Net(BaseEstimator):
    _layers: list[tuple[Matrix, Matrix, str]]  # plain data, since users pickle it

    def __init__(
        self,
        hidden: int | Sequence[int] = 10,
        *,
        trainFcn: str = "auto",
        epochs: int = 200,
        alpha: float = 0.1,
        tol: float = 0.01,
        random_state: int | np.random.RandomState | None = None,
    ) -> None:
        self.hidden, self.trainFcn, self.epochs = hidden, trainFcn, epochs
        self.alpha, self.tol, self.random_state = alpha, tol, random_state

    def _start(self, inputs: int, outputs: int) -> list[Layer]:
        """The hidden layers are spread over their inputs, as by Nguyen and Widrow."""
        draws, layers = check_random_state(self.random_state), []
        sizes = [inputs, *layer_sizes(self.hidden)]
        for R, S in pairwise(sizes):
            W, length = draws.normal(size=(S, R)), 0.6 * S ** (1 / R)
            W *= length / np.linalg.norm(W, axis=1, keepdims=True)
            layers.append(Layer(W, draws.uniform(-2, 2, (S, 1)) * length, TANSIG))
        W = draws.uniform(-1, 1, (outputs, sizes[-1])) * min(1, 3 / sizes[-1] ** 0.5)
        return [*layers, Layer(W, np.zeros((outputs, 1)), PURELIN)]

    def _states(self, problem: Problem, alpha: float) -> States:
        raise NotImplementedError

    def _train(self, X: Matrix, T: Matrix) -> None:
        epochs, tol = count(self.epochs, "epochs", least=1), scalar(self.tol, "tol")
        if not 0 <= (alpha := scalar(self.alpha, "alpha")) < np.inf:
            raise ValueError(f"alpha is {alpha:g}, but must be finite, and 0 or more")
        if not 0 <= tol < 1:
            raise ValueError(f"tol is {tol:g}, but must be 0 or more, and less than 1")
        P, scale = _standardized(X.T)
        problem, least = Problem(self._start(len(P), len(T)), P, T), [np.inf] * _PATIENCE
        kept, curve = problem.start, []
        # The last digits would vary with the number of threads too, and so with n_jobs.
        with _threads().limit(limits=1, user_api="blas"), np.errstate(all="ignore"):
            for x, entries in islice(self._states(problem, alpha), epochs + 1):
                curve.append(entries["perf"])
                # Left to itself, trainbr goes on to fit noise. So each weight that it uses costs.
                score = entries["perf"] * np.exp(3 * entries.get("gamk", 0) / T.size)
                kept = x.copy() if score < least[-1] else kept
                least.append(min(score, least[-1]))
                if least[-1] >= (1 - tol) * least[-1 - _PATIENCE]:
                    break
        self._mean, _, self._gain, self._ends = scale
        self._layers = [(W, np.asarray(B), F.name) for W, B, F in problem.network(kept)]
        self.loss_curve_, self.n_iter_ = curve, len(curve) - 1

    def _outputs(self, X: ArrayLike) -> Matrix:
        check_is_fitted(self)
        A = (validate_data(self, X, reset=False, dtype=float).T - self._mean) * self._gain
        for W, B, F in self._layers:
            A = TRANSFERS[F].respond(W @ A, B)
        return A.T

    @property
    def net_(self) -> Network:
        """A new network object for raw data in columns, to save or to export."""
        check_is_fitted(self)
        net = fitnet([len(W) for W, _, _ in self._layers[:-1]], rng=0)
        net.input.processFcns = net.output.processFcns = []
        outputs = np.tile([0.0, 1.0], (len(self._layers[-1][0]), 1))
        ends = self._ends + (self._gain == 0) * [0, 1]
        net = configure(net, ends, outputs, rng=0)
        for k, (W, B, F) in enumerate(self._layers):
            if k:
                net.LW[k, k - 1] = W
            else:
                net.IW[0, 0] = W = W * self._gain.T
                B = B - W @ self._mean
            net.b[k], net.layers[k].transferFcn = B, F
        return net


class NetRegressor(MultiOutputMixin, RegressorMixin, _Net):
    """``tansig`` layers and a linear output, which standardizes its inputs and targets.

    Parameters
    ----------
    hidden : int or sequence of int
        The sizes of the hidden layers.
    trainFcn : {'auto', 'trainbr', 'trainlm', 'trainscg'}
        ``'auto'`` is ``trainbr`` up to 400 weights and from 100 targets on, and otherwise
        ``trainscg``. ``trainbr`` starts from 25 epochs of ``trainscg``, which are not counted.
    epochs : int
        The most that it trains for.
    alpha : float
        The squared weights, times this, are added to the total loss. ``trainbr`` finds its own.
    tol : float
        It stops once 10 epochs have lowered the loss by less than this share. Under ``trainbr``,
        the loss for this and for the epoch that is kept also rises with the weights in use.
    random_state : int, RandomState or None
        For the starting weights.

    Attributes
    ----------
    net_ : Network
    n_iter_ : int
    loss_curve_ : list of float
        At the start, and after each epoch.

    Examples
    --------
    >>> X = np.linspace(0, 3000, 100)[:, np.newaxis]
    >>> model = NetRegressor(3, random_state=0).fit(X, X[:, 0] ** 2)
    >>> int(model.predict([[2000]])[0].round(-4))
    4000000
    """

    def _states(self, problem: Problem, alpha: float) -> States:
        name = one_of(self.trainFcn, "trainFcn", ("auto", "trainbr", "trainlm", "trainscg"))
        weights, errors = len(problem.start), problem.T.size
        cheap = scaled_conjugate(Chain(problem, Measure(1 / errors, alpha / errors)), 5e-5, 5e-7)
        suits_trainbr = weights <= _MOST_WEIGHTS and errors >= _FEWEST_TARGETS
        if name == "trainscg" or (name == "auto" and not suits_trainbr):
            return cheap
        if name == "trainlm":
            damping = Damping(0.001, 10, 0.1, 1e10, decay=alpha)
            return damped_least_squares(Chain(problem, Measure(decay=alpha)), damping)
        require_memory(name, weights, 6, "trainscg")
        # From a random start, trainbr can take the targets for noise and end with a constant.
        problem.start, _ = next(islice(cheap, _WARMING, None))
        return bayesian(Chain(problem, Measure()), Damping(0.005, 10, 0.1, 1e10), errors, False)

    def fit(self, X: ArrayLike, y: ArrayLike) -> "NetRegressor":
        """Train from a new start, on X (Q, R) and y (Q,) or (Q, S)."""
        inputs, targets = validate_data(self, X, y, multi_output=True, y_numeric=True)
        T, scale = _standardized(np.atleast_2d(targets.T))
        self._train(inputs, T)
        W, B, F = self._layers[-1]
        self._layers[-1] = W * scale.deviation, B * scale.deviation + scale.mean, F
        self._is_flat = targets.ndim == 1
        return self

    def predict(self, X: ArrayLike) -> Matrix:
        """The outputs, shaped like y."""
        Y = self._outputs(X)
        return Y[:, 0] if self._is_flat else Y


class NetClassifier(ClassifierMixin, _Net):
    """``tansig`` layers and a ``softmax`` output, which standardizes its inputs.

    It has ``NetRegressor``'s parameters and attributes, and ``classes_``. Its one trainer is
    ``trainscg``, on the cross-entropy.

    Examples
    --------
    >>> model = NetClassifier(random_state=0).fit([[1], [2], [8], [9]], ['a', 'a', 'b', 'b'])
    >>> model.predict([[3], [7]]).tolist()
    ['a', 'b']
    """

    def _states(self, problem: Problem, alpha: float) -> States:
        one_of(self.trainFcn, "trainFcn", ("auto", "trainscg"))
        measure = Measure(1 / problem.samples, alpha / problem.samples, loss=_cross_entropy)
        return scaled_conjugate(Chain(problem, measure), 5e-5, 5e-7)

    def fit(self, X: ArrayLike, y: ArrayLike) -> "NetClassifier":
        """Train from a new start, on X (Q, R) and the labels y (Q,)."""
        inputs, labels = validate_data(self, X, y)
        check_classification_targets(labels)
        classes, places = np.unique(labels, return_inverse=True)
        self._train(inputs, 1.0 * (np.arange(len(classes))[:, np.newaxis] == places))
        self._layers[-1] = *self._layers[-1][:2], "softmax"
        self.classes_ = classes
        return self

    def predict_proba(self, X: ArrayLike) -> Matrix:
        """A column for each of ``classes_``."""
        return self._outputs(X)

    def predict(self, X: ArrayLike) -> np.ndarray:
        """The likeliest labels."""
        best = self._outputs(X).argmax(axis=1)
        return self.classes_[best]
