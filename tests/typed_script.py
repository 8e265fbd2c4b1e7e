"""What test_typing.py gives to mypy. ``assert_type`` fails on Any."""

import numpy as np
from numpy.typing import NDArray

import nntoolbox as nn

Matrix = NDArray[np.float64]


def main() -> None:
    from typing_extensions import assert_type

    nn.rand("seed", 1)
    P = assert_type(nn.colon(-1, 0.1, 1), Matrix)
    T = assert_type(nn.tansig(P), Matrix)
    [R, Q] = nn.size(P)
    assert_type((R, Q, nn.size(P, 2), nn.size(P, nargout=1)), tuple[int, int, int, Matrix])
    assert_type((nn.rand(), nn.rand(2, 3), nn.randn(2)), tuple[float, Matrix, Matrix])
    assert_type(nn.minmax(P), Matrix)

    [W1, B1] = nn.rands(5, R)
    [W2, B2] = nn.nwtan(1, 5)
    assert_type((W1, B2, nn.rands(5, 1, nargout=1)), tuple[Matrix, Matrix, Matrix])
    A1 = nn.tansig(W1 @ P, B1)
    D2 = nn.deltalin(T, T - nn.purelin(W2 @ A1, B2))
    [dW, dB] = nn.learnbp(A1, D2, 0.01)
    [dW, dB] = nn.learnbpm(A1, D2, 0.01, 0.9, dW, dB)
    assert_type((dB, nn.learnbp(A1, D2, nargout=1)), tuple[Matrix, Matrix])
    assert_type((nn.learnbpm(A1, D2, 0.01, 0.9, dW), nn.sumsqr(D2)), tuple[Matrix, float])

    [W1, B1, W2, B2] = nn.initff(P, 5, "tansig", T, "purelin")
    [W1, B1, W2, B2, TE, TR] = nn.trainbp(W1, B1, "tansig", W2, B2, nn.purelin, P, T, [9, 2])
    assert_type((W2, TE, TR), tuple[Matrix, int, Matrix])
    r = nn.trainlm(W1, B1, "tansig", W2, B2, "purelin", P, T, max_epoch=2)
    r = nn.trainbpx(*r.layers, P, T, max_epoch=2)
    assert_type((r.W2, r.TE, nn.simuff(P, *r.layers)), tuple[Matrix, int, Matrix])
    [A1, A2] = nn.simuff(P, *r.layers, nargout=2)
    assert_type(A2, Matrix)
    deep = nn.trainbp(*r.layers, 1, 0, "purelin", P, T, max_epoch=2)
    assert_type((deep.W3, deep[6]), tuple[Matrix, int])
    assert_type(nn.trainbp(0, 0, "tansig", P, T, [9, 2])[2], int)

    [W, B] = nn.initp(P, 1)
    [W, B, epochs, record] = nn.trainp(W, B, P, P > 0, max_epoch=2)
    assert_type((epochs, record, nn.trainwh(W, B, P, T).W), tuple[int, Matrix, Matrix])
    assert_type(nn.trainc(nn.initc(P, 2), P, max_epoch=2), Matrix)

    [W1, B1, W2, B2, neurons, TR] = nn.solverb(P, T)
    assert_type((neurons, nn.simurb(P, W1, B1, W2, B2)), tuple[int, Matrix])

    nn.save("net", W1=W1)
    assert_type(nn.load("net")["W1"], Matrix)
    assert_type(nn.load("net", "W1")["W1"], Matrix)
    np.savetxt("table.txt", P)
    assert_type(nn.load("table.txt")[:, :2], Matrix)
    assert_type(nn.tansig(W1 @ nn.load("table.txt")), Matrix)
    objects()


def objects() -> None:
    from typing_extensions import assert_type

    P = np.array([[0, 1, 2, 3, 4], [1, 0, 2, 1, 0]])
    T = assert_type(nn.tansig(P[:1]), Matrix)
    assert_type((nn.learnbp(P, T, nargout=1), nn.initp(P, T, nargout=2)[1]), tuple[Matrix, Matrix])
    assert_type(nn.trainwh([[0, 0]], 0, P, T, nargout=1), Matrix)
    assert_type(nn.learnbpm(P, T, 0.1, 0.9, [[0, 0]], nargout=1), Matrix)
    net = assert_type(nn.newff(P, T, 2), nn.Network)
    net.trainFcn, net.trainParam.epochs, net.biasConnect = "traingd", 2, [1, 1]
    net.divideFcn, net.layers[0].transferFcn, net.userdata.mark = "dividerand", nn.logsig, 1
    net.IW[0, 0] = 2 * assert_type(net.IW[0, 0], Matrix)
    assert_type((net.trainFcn, net.trainParam.lr, net.biasConnect), tuple[str, float, Matrix])
    assert_type((net.layers[0].initFcn, net.layers[0].size, net.name), tuple[str, int, str])
    assert_type((net.biases[0].learnParam.lr, net.numTargets, net.b[0]), tuple[float, int, Matrix])
    assert_type(nn.train(net, P, T, verbose=False), nn.Network)
    [net, tr, Y, E] = nn.train(net, P, T, nargout=4)
    assert_type((net, tr.perf, tr.best_epoch, tr.stop), tuple[nn.Network, Matrix, float, str])
    assert_type((E, nn.sim(net, P), net(P), net([1, 2])), tuple[Matrix, Matrix, Matrix, Matrix])
    assert_type((net(P, T=T, nargout=5)[4], nn.sim(net, P, nargout=4)[3]), tuple[float, Matrix])

    inputs, targets = nn.con2seq(P), nn.con2seq(T)
    [net, outputs, errors] = nn.adapt(nn.newlin(P, T, [0, 1]), inputs, targets, nargout=3)
    assert_type((outputs[0, 1], nn.seq2con(errors)[0, 0]), tuple[Matrix, Matrix])
    assert_type((net(inputs)[0, 0], nn.gsubtract(targets, outputs)[0, 0]), tuple[Matrix, Matrix])
    assert_type(nn.adapt(net, P, T, nargout=6)[5].perf, Matrix)
    assert_type(nn.adapt(net, P, T), nn.Network)
    assert_type(nn.sim(nn.newhop([[1], [-1]]), (1, 3))[0, -1], Matrix)
    assert_type(nn.newrb(P, T, verbose=False), nn.Network)
    assert_type(nn.newrb(P, T, nargout=2, verbose=False)[1].perf, Matrix)
    assert_type(nn.learnk("pdefaults").lr, float)
    assert_type((nn.learnk(0, 1, 1, 0.5), nn.learnp(P, T)[0]), tuple[Matrix, Matrix])

    [Pn, ps] = nn.mapminmax(P)
    assert_type((Pn, ps.xmin, ps.ymin), tuple[Matrix, Matrix, float])
    assert_type((nn.mapminmax("apply", P, ps), nn.mapstd(P, nargout=1)), tuple[Matrix, Matrix])
    [Pn, low, high] = nn.premnmx(P)
    assert_type((nn.postmnmx(Pn, low, high), nn.prepca(P, 0.01)[1]), tuple[Matrix, Matrix])
    assert_type((nn.dividerand(P)[3], nn.regression(T, T)[0]), tuple[Matrix, Matrix])
    assert_type((nn.postreg(T, T, plot=False)[2], nn.gsubtract(T, T)), tuple[float, Matrix])
    [c, cm] = nn.confusion(T > 0.5, T, nargout=2)
    assert_type((c, cm), tuple[float, Matrix])


def mistakes(P: Matrix) -> None:
    """An ignore that is not needed fails the test."""
    nn.trainbp(0, 0, "tansig", P, P, error_goal=0.1)  # type: ignore[call-overload]
    nn.trainbp(0, 0, "tansig", P, P, lr="fast")  # type: ignore[call-overload]
    nn.learnbp(P)  # type: ignore[call-overload]
    nn.train(nn.fitnet(), P, P, verbos=False)  # type: ignore[call-overload]
    nn.sim(P, nn.fitnet())  # type: ignore[call-overload]
    print(nn.rands(5, 1).T)  # type: ignore[attr-defined]
    print(nn.trainbp(0, 0, "tansig", P, P).W2)  # type: ignore[attr-defined]
