"""The backpropagation trainers: each is a TP table and an update rule."""

from dataclasses import replace
from functools import partial
from typing import cast

from numpy.typing import ArrayLike

from ..core.checks import Matrix, vector
from ..core.containers import Record
from ..layers.forward import LayerArgument
from ..plots.live import Plot
from ..results import Nargout, Trained
from ..training.driver import Callback
from ..training.objectives.online import OnlineChain
from ..training.rules.descent import guarded_descent, plain_descent
from ..training.rules.marquardt import levenberg_marquardt
from ..training.rules.online import online_descent
from .arguments import read_call
from .parameters import checked, read_settings
from .signatures import any_depth
from .trainer import Trainer, called_on_network, train

_COMMON = {"disp_freq": 25, "max_epoch": 1000, "err_goal": 0.02}
_PLAIN = {**_COMMON, "lr": 0.01}
_ADAPTIVE = {**_PLAIN, "lr_inc": 1.05, "lr_dec": 0.7}
_MOMENTUM = {"mc": 0.9, "err_ratio": 1.04}
_DAMPING = {"min_grad": 1e-4, "mu": 0.001, "mu_inc": 10.0, "mu_dec": 0.1, "mu_max": 1e10}

_TRAINBP = Trainer("trainbp", _PLAIN, plain_descent)
_TRAINBPM = Trainer("trainbpm", _PLAIN | _MOMENTUM, guarded_descent, "lr")
_TRAINBPA = Trainer(
    "trainbpa", _ADAPTIVE | {"err_ratio": 1.04}, guarded_descent, "lr", ("perf", "lr")
)
_TRAINBPX = Trainer("trainbpx", _ADAPTIVE | _MOMENTUM, guarded_descent, "lr", ("perf", "lr"))
_TRAINLM = Trainer("trainlm", _COMMON | _DAMPING, levenberg_marquardt, "mu", can_diverge=False)
_TRAIN_ONLINE = Trainer("train_online", _PLAIN, online_descent, objective=OnlineChain)


@any_depth
def trainbp(
    *args: LayerArgument,
    TP: ArrayLike | None = None,
    disp_freq: float | None = None,
    max_epoch: float | None = None,
    err_goal: float | None = None,
    lr: float | None = None,
    nargout: Nargout | None = None,
    verbose: bool = True,
    plot: Plot = False,
    callback: Callback | None = None,
) -> Matrix | Trained:
    """Train a network of any depth by backpropagation (section 6.3).

    MATLAB: ``[W1, B1, W2, B2, TE, TR] = trainbp(W1, B1, F1, W2, B2, F2, P, T, TP)``.

    Parameters
    ----------
    *args
        W (S, R), B (S, 1) or None, and a transfer function for each layer; then the inputs
        P (R, Q), the targets T (S, Q) and perhaps TP.
    TP : array_like, optional
        [disp_freq, max_epoch, err_goal, lr],
        by default [25, 1000, 0.02, 0.01].
        It may be short or hold NaN. A keyword overrides its entry.
    disp_freq : float, optional
        Epochs between progress lines.
    max_epoch : float, optional
        The most epochs to train.
    err_goal : float, optional
        Stop once the sum-squared error is below this.
    lr : float, optional
        The learning rate.
    nargout : int, optional
        How many results to return.
    verbose : bool, optional
        Print progress lines.
    plot : bool, optional
        Draw the run live.
    callback : callable, optional
        Called with an ``Epoch`` after each epoch; returning True stops the run.

    Returns
    -------
    W1, B1, ... : ndarray
        The trained weights. The arguments are not changed, so assign these.
    TE : int
        The number of epochs trained.
    TR : ndarray (1, TE + 1)
        The sum-squared error before training and after each epoch.

    Examples
    --------
    >>> P = colon(-1, 0.25, 1)
    >>> [W, B, TE, TR] = trainbp(0, 0, 'tansig', P, tansig(2 * P), [50, 500, 0.02, 0.1])
    TRAINBP: 0/500 epochs, SSE = 5.08444.
    TRAINBP: 36/500 epochs, SSE = 0.0192157.
    """
    problem, given = read_call("trainbp", args, TP)
    settings = read_settings(
        _TRAINBP.defaults, given, disp_freq=disp_freq, max_epoch=max_epoch, err_goal=err_goal, lr=lr
    )
    return train(_TRAINBP, problem, settings, nargout, verbose, plot, callback)


@any_depth
def trainbpm(
    *args: LayerArgument,
    TP: ArrayLike | None = None,
    disp_freq: float | None = None,
    max_epoch: float | None = None,
    err_goal: float | None = None,
    lr: float | None = None,
    mc: float | None = None,
    err_ratio: float | None = None,
    undo: bool = True,
    nargout: Nargout | None = None,
    verbose: bool = True,
    plot: Plot = False,
    callback: Callback | None = None,
) -> Matrix | Trained:
    """Train by backpropagation with momentum (section 6.6.1).

    MATLAB: ``[W1, B1, W2, B2, TE, TR] = trainbpm(W1, B1, F1, W2, B2, F2, P, T, TP)``.

    A bad step is cancelled, and turns the momentum off for one epoch.

    Parameters
    ----------
    *args
        W (S, R), B (S, 1) or None, and a transfer function for each layer; then the inputs
        P (R, Q), the targets T (S, Q) and perhaps TP.
    TP : array_like, optional
        [disp_freq, max_epoch, err_goal, lr, mc, err_ratio],
        by default [25, 1000, 0.02, 0.01, 0.9, 1.04].
        It may be short or hold NaN. A keyword overrides its entry.
    disp_freq : float, optional
        Epochs between progress lines.
    max_epoch : float, optional
        The most epochs to train.
    err_goal : float, optional
        Stop once the sum-squared error is below this.
    lr : float, optional
        The learning rate.
    mc : float, optional
        The momentum constant.
    err_ratio : float, optional
        A step that multiplies the error by more than this is bad.
    undo : bool, optional
        False keeps a bad step, as release 1.0 did.
    nargout : int, optional
        How many results to return.
    verbose : bool, optional
        Print progress lines.
    plot : bool, optional
        Draw the run live.
    callback : callable, optional
        Called with an ``Epoch`` after each epoch; returning True stops the run.

    Returns
    -------
    W1, B1, ... : ndarray
        The trained weights. The arguments are not changed, so assign these.
    TE : int
        The number of epochs trained.
    TR : ndarray (1, TE + 1)
        The sum-squared error before training and after each epoch.

    Examples
    --------
    >>> P = colon(-1, 0.25, 1)
    >>> [W, B, TE, TR] = trainbpm(0, 0, 'tansig', P, tansig(2 * P), lr=0.1, mc=0.95)
    TRAINBPM: 0/1000 epochs, lr = 0.1, SSE = 5.08444.
    TRAINBPM: 5/1000 epochs, lr = 0.1, SSE = 1.42198e-07.
    """
    problem, given = read_call("trainbpm", args, TP)
    settings = read_settings(
        _TRAINBPM.defaults,
        given,
        disp_freq=disp_freq,
        max_epoch=max_epoch,
        err_goal=err_goal,
        lr=lr,
        mc=mc,
        err_ratio=err_ratio,
    )
    settings["undo"] = undo
    return train(_TRAINBPM, problem, settings, nargout, verbose, plot, callback)


@any_depth
def trainbpa(
    *args: LayerArgument,
    TP: ArrayLike | None = None,
    disp_freq: float | None = None,
    max_epoch: float | None = None,
    err_goal: float | None = None,
    lr: float | None = None,
    lr_inc: float | None = None,
    lr_dec: float | None = None,
    err_ratio: float | None = None,
    nargout: Nargout | None = None,
    verbose: bool = True,
    plot: Plot = False,
    callback: Callback | None = None,
) -> Matrix | Trained:
    """Train by backpropagation with an adaptive learning rate.

    MATLAB: ``[W1, B1, W2, B2, TE, TR] = trainbpa(W1, B1, F1, W2, B2, F2, P, T, TP)``.

    Long runs amplify rounding, so their epoch count differs between machines.

    Parameters
    ----------
    *args
        W (S, R), B (S, 1) or None, and a transfer function for each layer; then the inputs
        P (R, Q), the targets T (S, Q) and perhaps TP.
    TP : array_like, optional
        [disp_freq, max_epoch, err_goal, lr, lr_inc, lr_dec, err_ratio],
        by default [25, 1000, 0.02, 0.01, 1.05, 0.7, 1.04].
        It may be short or hold NaN. A keyword overrides its entry.
    disp_freq : float, optional
        Epochs between progress lines.
    max_epoch : float, optional
        The most epochs to train.
    err_goal : float, optional
        Stop once the sum-squared error is below this.
    lr : float, optional
        The learning rate.
    lr_inc : float, optional
        Multiplies the rate after a step that lowers the error.
    lr_dec : float, optional
        Multiplies the rate after a bad step.
    err_ratio : float, optional
        A step that multiplies the error by more than this is bad.
    nargout : int, optional
        How many results to return.
    verbose : bool, optional
        Print progress lines.
    plot : bool, optional
        Draw the run live.
    callback : callable, optional
        Called with an ``Epoch`` after each epoch; returning True stops the run.

    Returns
    -------
    W1, B1, ... : ndarray
        The trained weights. The arguments are not changed, so assign these.
    TE : int
        The number of epochs trained.
    TR : ndarray (2, TE + 1)
        The sum-squared error above the learning rate, before training and after each epoch.

    Examples
    --------
    >>> P = colon(-1, 0.25, 1)
    >>> [W, B, TE, TR] = trainbpa(0, 0, 'tansig', P, tansig(2 * P), disp_freq=100)
    TRAINBPA: 0/1000 epochs, lr = 0.01, SSE = 5.08444.
    TRAINBPA: 61/1000 epochs, lr = 0.196131, SSE = 0.0187341.
    """
    problem, given = read_call("trainbpa", args, TP)
    settings = read_settings(
        _TRAINBPA.defaults,
        given,
        disp_freq=disp_freq,
        max_epoch=max_epoch,
        err_goal=err_goal,
        lr=lr,
        lr_inc=lr_inc,
        lr_dec=lr_dec,
        err_ratio=err_ratio,
    )
    return train(_TRAINBPA, problem, settings, nargout, verbose, plot, callback)


@any_depth
def trainbpx(
    *args: LayerArgument,
    TP: ArrayLike | None = None,
    disp_freq: float | None = None,
    max_epoch: float | None = None,
    err_goal: float | None = None,
    lr: float | None = None,
    lr_inc: float | None = None,
    lr_dec: float | None = None,
    mc: float | None = None,
    err_ratio: float | None = None,
    nargout: Nargout | None = None,
    verbose: bool = True,
    plot: Plot = False,
    callback: Callback | None = None,
) -> Matrix | Trained:
    """Train by backpropagation with momentum and an adaptive learning rate.

    MATLAB: ``[W1, B1, W2, B2, TE, TR] = trainbpx(W1, B1, F1, W2, B2, F2, P, T, TP)``.

    A bad step is cancelled, shrinks the rate and turns the momentum off for one epoch.

    Parameters
    ----------
    *args
        W (S, R), B (S, 1) or None, and a transfer function for each layer; then the inputs
        P (R, Q), the targets T (S, Q) and perhaps TP.
    TP : array_like, optional
        [disp_freq, max_epoch, err_goal, lr, lr_inc, lr_dec, mc, err_ratio],
        by default [25, 1000, 0.02, 0.01, 1.05, 0.7, 0.9, 1.04].
        It may be short or hold NaN. A keyword overrides its entry.
    disp_freq : float, optional
        Epochs between progress lines.
    max_epoch : float, optional
        The most epochs to train.
    err_goal : float, optional
        Stop once the sum-squared error is below this.
    lr : float, optional
        The learning rate.
    lr_inc : float, optional
        Multiplies the rate after a step that lowers the error.
    lr_dec : float, optional
        Multiplies the rate after a bad step.
    mc : float, optional
        The momentum constant.
    err_ratio : float, optional
        A step that multiplies the error by more than this is bad.
    nargout : int, optional
        How many results to return.
    verbose : bool, optional
        Print progress lines.
    plot : bool, optional
        Draw the run live.
    callback : callable, optional
        Called with an ``Epoch`` after each epoch; returning True stops the run.

    Returns
    -------
    W1, B1, ... : ndarray
        The trained weights. The arguments are not changed, so assign these.
    TE : int
        The number of epochs trained.
    TR : ndarray (2, TE + 1)
        The sum-squared error above the learning rate, before training and after each epoch.

    Examples
    --------
    >>> P = colon(-1, 0.25, 1)
    >>> [W, B, TE, TR] = trainbpx(0, 0, 'tansig', P, tansig(2 * P), disp_freq=100)
    TRAINBPX: 0/1000 epochs, lr = 0.01, SSE = 5.08444.
    TRAINBPX: 57/1000 epochs, lr = 0.161358, SSE = 0.0182446.
    """
    problem, given = read_call("trainbpx", args, TP)
    settings = read_settings(
        _TRAINBPX.defaults,
        given,
        disp_freq=disp_freq,
        max_epoch=max_epoch,
        err_goal=err_goal,
        lr=lr,
        lr_inc=lr_inc,
        lr_dec=lr_dec,
        mc=mc,
        err_ratio=err_ratio,
    )
    return train(_TRAINBPX, problem, settings, nargout, verbose, plot, callback)


@any_depth
def trainlm(
    *args: LayerArgument,
    TP: ArrayLike | None = None,
    disp_freq: float | None = None,
    max_epoch: float | None = None,
    err_goal: float | None = None,
    min_grad: float | None = None,
    mu: float | None = None,
    mu_inc: float | None = None,
    mu_dec: float | None = None,
    mu_max: float | None = None,
    nargout: Nargout | None = None,
    verbose: bool = True,
    plot: Plot = False,
    callback: Callback | None = None,
) -> Matrix | Trained:
    """Train by the Levenberg-Marquardt method: few epochs, for networks of modest size.

    MATLAB: ``[W1, B1, W2, B2, TE, TR] = trainlm(W1, B1, F1, W2, B2, F2, P, T, TP)``,
    and ``[net, tr] = trainlm(net, P, T)``, which is ``train`` with this trainer.

    The default min_grad is 1e-6 for two layers and 1e-4 otherwise, as in the original.

    Parameters
    ----------
    *args
        W (S, R), B (S, 1) or None, and a transfer function for each layer; then the inputs
        P (R, Q), the targets T (S, Q) and perhaps TP.
    TP : array_like, optional
        [disp_freq, max_epoch, err_goal, min_grad, mu, mu_inc, mu_dec, mu_max],
        by default [25, 1000, 0.02, 1e-4, 0.001, 10, 0.1, 1e10].
        It may be short or hold NaN. A keyword overrides its entry.
    disp_freq : float, optional
        Epochs between progress lines.
    max_epoch : float, optional
        The most epochs to train.
    err_goal : float, optional
        Stop once the sum-squared error is below this.
    min_grad : float, optional
        Stop once the gradient is shorter than this.
    mu : float, optional
        The starting damping.
    mu_inc : float, optional
        Multiplies mu after a failed try.
    mu_dec : float, optional
        Multiplies mu after each epoch.
    mu_max : float, optional
        Stop once mu is above this.
    nargout : int, optional
        How many results to return.
    verbose : bool, optional
        Print progress lines.
    plot : bool, optional
        Draw the run live.
    callback : callable, optional
        Called with an ``Epoch`` after each epoch; returning True stops the run.

    Returns
    -------
    W1, B1, ... : ndarray
        The trained weights. The arguments are not changed, so assign these.
    TE : int
        The number of epochs trained.
    TR : ndarray (1, TE + 1)
        The sum-squared error before training and after each epoch.

    Examples
    --------
    >>> P = colon(-1, 0.25, 1)
    >>> [W, B, TE, TR] = trainlm(0, 0, 'tansig', P, tansig(2 * P), err_goal=1e-3)
    TRAINLM: 0/1000 epochs, mu = 0.001, SSE = 5.08444.
    TRAINLM: 3/1000 epochs, mu = 1e-06, SSE = 0.000168105.
    """
    if args and isinstance(args[0], Record):
        options = {"nargout": nargout, "verbose": None if verbose else False, "callback": callback}
        return cast(Trained, called_on_network("trainlm", args, plot=plot is True, **options))
    problem, given = read_call("trainlm", args, TP)
    defaults = _TRAINLM.defaults | ({"min_grad": 1e-6} if len(problem.layers) == 2 else {})
    settings = read_settings(
        defaults,
        given,
        disp_freq=disp_freq,
        max_epoch=max_epoch,
        err_goal=err_goal,
        min_grad=min_grad,
        mu=mu,
        mu_inc=mu_inc,
        mu_dec=mu_dec,
        mu_max=mu_max,
    )
    return train(_TRAINLM, problem, settings, nargout, verbose, plot, callback)


@any_depth
def train_online(
    *args: LayerArgument,
    TP: ArrayLike | None = None,
    disp_freq: float | None = None,
    max_epoch: float | None = None,
    err_goal: float | None = None,
    lr: ArrayLike | None = None,
    nargout: Nargout | None = None,
    verbose: bool = True,
    plot: Plot = False,
    callback: Callback | None = None,
) -> Matrix | Trained:
    """Train by backpropagation after every sample, taking the columns in order.

    MATLAB: none. As for ``trainbp``: ``train_online(W1, B1, F1, W2, B2, F2, P, T, TP)``.

    Entry k of TR adds up the squared errors met during epoch k, each before its update.

    Parameters
    ----------
    *args
        W (S, R), B (S, 1) or None, and a transfer function for each layer; then the inputs
        P (R, Q), the targets T (S, Q) and perhaps TP.
    TP : array_like, optional
        [disp_freq, max_epoch, err_goal, lr],
        by default [25, 1000, 0.02, 0.01].
        It may be short or hold NaN. A keyword overrides its entry.
    disp_freq : float, optional
        Epochs between progress lines.
    max_epoch : float, optional
        The most epochs to train.
    err_goal : float, optional
        Stop once the sum-squared error is below this.
    lr : float or sequence of float, optional
        The learning rate, or one for each layer.
    nargout : int, optional
        How many results to return.
    verbose : bool, optional
        Print progress lines.
    plot : bool, optional
        Draw the run live.
    callback : callable, optional
        Called with an ``Epoch`` after each epoch; returning True stops the run.

    Returns
    -------
    W1, B1, ... : ndarray
        The trained weights. The arguments are not changed, so assign these.
    TE : int
        The number of epochs trained.
    TR : ndarray (1, TE + 1)
        The sum-squared error before training and after each epoch.

    Examples
    --------
    >>> P = colon(-1, 0.25, 1)
    >>> [W, B, TE, TR] = train_online(0, 0, 'tansig', P, tansig(2 * P), lr=0.1)
    TRAIN_ONLINE: 0/1000 epochs, SSE = 5.08444.
    TRAIN_ONLINE: 25/1000 epochs, SSE = 0.0494022.
    TRAIN_ONLINE: 38/1000 epochs, SSE = 0.0193236.
    """
    problem, given = read_call("train_online", args, TP)
    rates = [] if lr is None else vector(lr, "lr").tolist()
    if lr is not None and len(rates) not in (1, len(problem.layers)):
        raise ValueError(f"lr has {len(rates)} rates, but needs one, or one for each layer")
    one_rate = rates[0] if len(rates) == 1 else None
    settings = read_settings(
        _TRAIN_ONLINE.defaults,
        given,
        disp_freq=disp_freq,
        max_epoch=max_epoch,
        err_goal=err_goal,
        lr=one_rate,
    )
    shared_rate = settings.pop("lr")
    rates = [checked("lr", rate, "lr") for rate in rates] if len(rates) > 1 else [shared_rate]
    trainer = replace(_TRAIN_ONLINE, rule=partial(online_descent, rates=rates))
    return train(trainer, problem, settings, nargout, verbose, plot, callback)
