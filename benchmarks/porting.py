"""Time the porter, and a ported loop beside its hand port: python benchmarks/porting.py."""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
from training import best_seconds

from nntoolbox import deltalin, deltatan, learnbp, purelin, rand, rands, sumsqr, tansig

SET_UP = "rand('seed',1); P=-1:0.1:1; T=sin(3*P); [W1,B1]=rands(5,1); [W2,B2]=rands(1,5); lr=0.01;"
STEP = """
  A1=tansig(W1*p,B1); A2=purelin(W2*A1,B2); E=t-A2;
  D2=deltalin(A2,E); D1=deltatan(A1,D2,W2);
  [dW1,dB1]=learnbp(p,D1,lr); [dW2,dB2]=learnbp(A1,D2,lr);
  W1=W1+dW1; B1=B1+dB1; W2=W2+dW2; B2=B2+dB2;
"""
BATCH = f"p=P; t=T; for epoch=1:5000 {STEP} errors(epoch)=sumsqr(E); end"
SAMPLES = f"for epoch=1:250, for q=1:length(P), p=P(:,q); t=T(:,q); {STEP} end, end"
PLAIN = """for epoch=1:250, for q=1:length(P)
  a=1./(1+exp(-(W1*P(q)+B1))); e=T(q)-(W2*a+B2); d=a.*(1-a).*(W2'*e);
  W2=W2+lr*e*a'; B2=B2+lr*e; W1=W1+lr*d*P(q); B1=B1+lr*d;
end, end"""


SCALARS = """for epoch=1:100, for q=1:length(P), y=B2;
  for j=1:5, a(j)=tanh(W1(j,1)*P(q)+B1(j)); y=y+W2(1,j)*a(j); end, e=T(q)-y;
  for j=1:5, d=(1-a(j)^2)*W2(1,j)*e;
    W2(1,j)=W2(1,j)+lr*e*a(j); W1(j,1)=W1(j,1)+lr*d*P(q); B1(j)=B1(j)+lr*d;
  end, B2=B2+lr*e;
end, end"""


STEPS = {
    "grow a row": "x(1,k)=k;",
    "grow by columns": "A(:,k)=[k;1;2];",
    "grow a cell": "c{k}=k;",
    "grow a struct array": "s(k).a=k;",
    "grow a field": "s.log(k)=k;",
    "a struct in a cell in a struct": "s.c{2}.w(2)=k;",
}


def start():
    rand("seed", 1)
    P = np.linspace(-1, 1, 21)[np.newaxis]
    return P, np.sin(3 * P), *rands(5, 1), *rands(1, 5)


def by_hand(epochs, columns):
    (P, T, W1, B1, W2, B2), errors = start(), []
    for _ in range(epochs):
        for q in columns:
            p, t = P[:, q], T[:, q]
            A1 = tansig(W1 @ p, B1)
            A2 = purelin(W2 @ A1, B2)
            E = t - A2
            D2 = deltalin(A2, E)
            D1 = deltatan(A1, D2, W2)
            [dW1, dB1], [dW2, dB2] = learnbp(p, D1, 0.01), learnbp(A1, D2, 0.01)
            W1, B1, W2, B2 = W1 + dW1, B1 + dB1, W2 + dW2, B2 + dB2
        errors.append(sumsqr(E))
    return W1


def plain_by_hand():
    P, T, W1, B1, W2, B2 = start()
    for _ in range(250):
        for p, t in zip(P[0], T[0]):
            a = 1 / (1 + np.exp(-(W1 * p + B1)))
            e = t - (W2 @ a + B2)
            d = a * (1 - a) * (W2.T @ e)
            W2, B2, W1, B1 = W2 + 0.01 * e @ a.T, B2 + 0.01 * e, W1 + 0.01 * d * p, B1 + 0.01 * d
    return W1


def scalars_by_hand():
    (P, T, W1, B1, W2, B2), a = start(), np.zeros((1, 5))
    for _ in range(100):
        for q in range(21):
            y = B2
            for j in range(5):
                a[0, j] = np.tanh(W1[j, 0] * P[0, q] + B1[j, 0])
                y = y + W2[0, j] * a[0, j]
            e = (T[0, q] - y).item()
            for j in range(5):
                d = (1 - a[0, j] ** 2) * W2[0, j] * e
                W2[0, j] += 0.01 * e * a[0, j]
                W1[j, 0] += 0.01 * d * P[0, q]
                B1[j, 0] += 0.01 * d
            B2 = B2 + 0.01 * e
    return W1


def port(folder, text):
    Path(folder, "job.m").write_text(text)
    command = [sys.executable, "-m", "nntoolbox", "port", "--force", "job.m"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return compile(Path(folder, "job.py").read_text(), "job.py", "exec")


def run(code):
    exec(code, variables := {})
    return variables["W1"]


with tempfile.TemporaryDirectory() as folder:
    for name, loop, hand in [
        ("batch, toolbox calls", BATCH, partial(by_hand, 5000, [slice(None)])),
        ("per sample, toolbox calls", SAMPLES, partial(by_hand, 250, [[q] for q in range(21)])),
        ("per sample, plain arithmetic", PLAIN, plain_by_hand),
        ("one weight at a time", SCALARS, scalars_by_hand),
    ]:
        ratios = []
        hidden = f"{SET_UP}\nW1=fit(P,T,W1,B1,W2,B2,lr);\nfunction W1=fit(P,T,W1,B1,W2,B2,lr)"
        for text in (f"{SET_UP}\n{loop}", f"{hidden}\n{loop}\nend"):
            ported = partial(run, port(folder, text))
            np.testing.assert_allclose(ported(), hand(), rtol=1e-7)
            ours, theirs = best_seconds(ported, hand)
            ratios.append(ours / theirs)
        print(f"{name}: {ratios[0]:.2f}x the hand port's time; {ratios[1]:.2f}x in a function")

    script = (Path(__file__).parent.parent / "tests/coursework/adaptive_rate_by_hand.m").read_text()
    for lines in (1000, 4000, 16000):
        text = script * -(-lines // script.count("\n"))
        print(f"{lines} lines: {best_seconds(partial(port, folder, text), repeats=3)[0]:.2f} s")

    rows = np.random.default_rng(0).random((26_000, 8))
    text = "X=[" + ";\n".join(" ".join(f"{x:.6f}" for x in row) for row in rows) + "];"
    seconds = best_seconds(partial(port, folder, text), repeats=3)[0]
    print(f"a literal of {len(text) / 1e6:.1f} MB: {seconds:.2f} s")

    for name, step in STEPS.items():
        each = []
        for steps in (1000, 10_000):
            code = port(folder, f"W1=0; for k=1:{steps}, {step} end")
            each.append(best_seconds(partial(run, code), repeats=3)[0] / steps * 1e6)
        print(f"{name}: {each[0]:.1f} us a step for 1000, {each[1]:.1f} us for 10,000")
