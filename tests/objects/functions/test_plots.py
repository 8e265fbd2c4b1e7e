"""The plots of network objects show the right numbers in the right places."""

import matplotlib.pyplot as plt
import numpy as np
import pytest

from nntoolbox import newff, newfit, train, use_release
from nntoolbox.core.containers import Struct, cell_of
from nntoolbox.objects.functions import plots as p

NAN = np.nan


def record(**more):
    rows = {"epoch": [0, 1, 2, 3], "perf": [8, 4, 2, 1], "vperf": [9, 5, 6, 7], "tperf": [NAN] * 4}
    return Struct(**{name: np.array([row], float) for name, row in rows.items()} | more)


def lines(ax):
    return {line.get_label(): list(line.get_ydata()) for line in ax.lines}


def cells(ax):
    return {text.get_position()[::-1]: text.get_text().split() for text in ax.texts}


def test_plotperf_names_its_curves_and_reuses_its_figure():
    figure = p.plotperf(record(), 0.5, "TRAINGD")
    assert p.plotperf(record(), 0.5, "TRAINGD", 1) is figure
    (ax,) = figure.axes
    assert lines(ax) == {"Train": [8, 4], "Validation": [9, 5], "Goal": [0.5, 0.5]}
    assert ax.get_ylabel() == "Training-Blue  Goal-Black  Validation-Green"
    assert (ax.get_xlabel(), ax.get_yscale()) == ("One Epoch", "log")
    assert p.plotperf(Struct(perf=[2, 0]), 0).axes[0].get_yscale() == "linear"


def test_plotperform_marks_the_recorded_best_epoch():
    (ax,) = p.plotperform(record(best_epoch=2.0, performFcn="sse", goal=0.1)).axes
    assert ax.get_title() == "Best Validation Performance is 6 at epoch 2"
    assert ax.get_ylabel() == "Sum Squared Error (sse)"
    assert lines(ax)["Goal"] == [0.1, 0.1] and "Test" not in lines(ax)


@pytest.mark.parametrize("perf", [[1], [1, 1e300, np.inf], [NAN, NAN], [0, 0]])
def test_odd_records_can_be_drawn(perf):
    for plot in (p.plotperf, p.plotperform, p.plottrainstate):
        figure = plot(Struct(perf=perf, gradient=perf))
        figure.canvas.draw()
        assert len(figure.axes[0].lines[0].get_xdata()) == len(perf)


@pytest.mark.parametrize("make", [lambda P, T: newff([[0, 9]], [2, 1]), newfit])
def test_the_record_of_train_is_drawn(make):
    P = np.arange(10.0)[np.newaxis]
    [_, tr] = train(make(P, P / 10), P, np.sin(P) / 2, nargout=2, verbose=False)
    for plot in (p.plotperf, p.plotperform):
        assert lines(plot(tr).axes[0])["Train"] == list(tr.perf[0])
    assert "mu" in [ax.get_ylabel() for ax in p.plottrainstate(tr).axes]


def test_plottrainstate_follows_the_list_of_states():
    tr = record(states=cell_of(["epoch", "perf", "mu", "val_fail"]), mu=[1, 2, 3, 4])
    tr.val_fail = [0, 0, 1, 2]
    titles = [ax.get_title() for ax in p.plottrainstate(tr).axes]
    assert titles == ["Mu = 4, at epoch 3", "Validation Checks = 2, at epoch 3"]


def test_a_plot_takes_an_empty_figure_and_leaves_a_used_one():
    empty = plt.figure()
    assert p.plotperform(record()) is empty
    assert p.ploterrhist([[1, 2]]) is not empty
    assert empty.axes[0].get_title().startswith("Best")


def test_plotregression_has_a_panel_for_each_set():
    T, Y = [[1, 2], [3, NAN]], [[3, 5], [7, 0]]
    figure = p.plotregression(T, Y, r"$\bad$", [[1, 2, 3]], [[1, 3, 2]], [], [], "None")
    figure.canvas.draw()
    assert [ax.get_title() for ax in figure.axes] == [r"$\bad$: R=1", "R=0.5", "None: R=nan"]
    assert figure.axes[0].get_ylabel() == "Output ~= 2*Target + 1"


def test_plotconfusion_has_outputs_in_rows():
    T, Y = np.eye(3)[:, [0, 0, 0, 1]], np.eye(3)[:, [0, 1, 1, 1]]
    shown = cells(p.plotconfusion(T, Y).axes[0])
    assert (shown[1, 0], shown[0, 1]) == (["2", "50.0%"], ["0", "0.0%"])
    assert (shown[3, 0], shown[0, 3]) == (["33.3%", "66.7%"], ["100.0%", "0.0%"])
    assert (shown[3, 3], shown[2, 3]) == (["50.0%", "50.0%"], ["NaN%", "NaN%"])


@pytest.mark.parametrize("release", [6, 7])
def test_one_row_of_classes_is_labelled_truly(release):
    use_release(release)
    try:
        (ax,) = p.plotconfusion([[1, 1, 1, 0]], [[1, 1, 1, 0]]).axes
    finally:
        use_release(None)
    place = [tick.get_text() for tick in ax.get_xticklabels()].index("1")
    assert cells(ax)[place, place][0] == "3"


def test_tied_outputs_make_one_step_of_the_roc():
    line = p.plotroc([[1, 1, 0, 0]], [[0.9, 0.5, 0.5, 0.1]]).axes[0].lines[0]
    assert line.get_xydata().tolist() == [[0, 0], [0, 0.5], [0.5, 1], [1, 1]]


def test_ploterrhist_counts_every_known_error():
    (ax,) = p.ploterrhist([[-1, -0.9, NAN]], "Train", [[1]], "Test", "bins", 2).axes
    assert [bar.get_height() for bar in ax.patches] == [2, 0, 0, 1]


def test_plotfit_shows_the_outputs_and_errors():
    P, T = np.array([[0.0, 1, 2]]), np.array([[0.0, 1, 4]])
    net = newfit(P, T, 2)
    above, below = p.plotfit(net, P, T).axes
    assert lines(above)["Outputs"] == list(net(P)[0])
    assert list(below.lines[0].get_ydata()) == list((T - net(P))[0])


def test_plotfit_of_several_inputs_shows_a_notice():
    (ax,) = p.plotfit(newfit(np.eye(2), [[0, 1]], 2), np.eye(2), [[0, 1]]).axes
    assert "plotregression" in ax.texts[0].get_text()


@pytest.mark.parametrize(
    ("plot", "args", "message"),
    [
        (p.plotperform, ([[3, 2, 1]],), "use plottr"),
        (p.plotperform, (Struct(perf=[1, 2], vperf=[1]),), "tr.vperf has 1 entries"),
        (p.plottrainstate, (record(),), "only the performance"),
        (p.plotregression, ([[1, 2]], [[1], [2]]), "transpose"),
        (p.plotregression, ([[1, 2]], [[1, 2]], "a", [[1, 2]]), "the call is"),
        (p.plotconfusion, ([[1, 2, 3]], [[1, 2, 3]]), "ind2vec"),
        (p.plotconfusion, (np.ones((500, 2)), np.ones((500, 2))), "transpose"),
        (p.plotroc, ([[1, -1]], [[1, 2]]), "only 0 and 1"),
    ],
)
def test_bad_arguments_are_named_before_a_figure_opens(plot, args, message):
    with pytest.raises((TypeError, ValueError), match=message):
        plot(*args)
    assert not plt.get_fignums()
