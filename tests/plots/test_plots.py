import io

import matplotlib.pyplot as plt
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from support import START, P, T, random_problem

import nntoolbox as nn

pytestmark = pytest.mark.filterwarnings("error:Glyph")  # a character drawn as a box


def render():
    plt.gcf().savefig(io.BytesIO())


@pytest.mark.parametrize(
    ("x", "y", "curves"),
    [((1, 5), (1, 5), 1), ((1, 5), (5, 1), 1), ((5,), (3, 5), 3), ((1, 5), (5, 2), 2),
     ((5, 3), (5, 3), 3), ((3, 5), (1, 5), 3), ((5, 5), (5, 5), 5)],
)  # fmt: skip
def test_plot_pairs_x_and_y_as_matlab_does(x, y, curves):
    assert [len(line.get_xdata()) for line in nn.plot(np.ones(x), np.ones(y))] == [5] * curves


def test_plot_counts_from_one_and_takes_properties():
    (line,) = nn.plot([[4, 5]], "r--", "LineWidth", 3, "Color", [[0, 1, 0]])
    assert (list(line.get_xdata()), line.get_linewidth()) == ([1, 2], 3)
    with pytest.raises(ValueError, match="x is 1x2 and y is 1x3"):
        nn.plot([1, 2], [1, 2, 3])


def test_line_styles_in_any_case_and_order():
    lines = nn.plot([1], "rO", [1], "--Square", [1], ".-g", [1], "w+", [1], "-.")
    assert [(line.get_marker(), line.get_linestyle()) for line in lines] == [
        ("o", "None"), ("s", "--"), (".", "-"), ("+", "None"), ("None", "-.")
    ]  # fmt: skip
    assert lines[3].get_color() == "k"  # white would not show
    with pytest.raises(ValueError, match="'rq'"):
        nn.plot([1], "rq")


def test_plotep_in_a_fresh_figure():
    nn.plotep(2, 1, 1, nn.plotep(1, 2, 3))
    assert plt.gcf().axes[1].lines[0].get_xydata().tolist() == [[1, 2], [2, 1]]


def test_ploterr_replaces_only_its_curve_when_given_it():
    first = nn.ploterr([[3, 2, 0]], 0.5)
    ax = first.axes
    assert (ax.get_yscale(), ax.get_xlim(), len(ax.lines)) == ("log", (0, 2), 2)
    second = nn.ploterr([[3, 2, 1, 0.4]], 0.5, first)
    assert second.axes is ax and len(ax.lines) == 2 and first not in ax.lines
    assert ax.get_title() == "Sum-Squared Network Error for 3 Epochs"
    assert len(nn.ploterr([[1]]).axes.lines) == 1
    render()


def test_a_diverged_or_all_zero_record_can_be_drawn():
    for record in ([[1, 1e100, 8e307]], [[0, 0]]):
        assert len(nn.plottr(record)[0].get_ydata()) == len(record[0])
        render()


def test_a_one_panel_plot_takes_over_from_two_panels():
    error, rate = nn.plottr([[3, 2], [0.1, 0.2]], "Run")
    assert error.axes.get_title() == rate.axes.get_title() == "Run"
    nn.barerr([[1, 1]], [[2, 4]])
    (ax,) = plt.gcf().axes
    assert [bar.get_height() for bar in ax.patches] == [1, 9]


def test_a_title_stays_text():
    title = r"cost in $ and \frac$"
    assert nn.ploterr([[2, 1]], title).axes.get_title() == title
    render()


def test_a_chinese_title_finds_a_font():
    families = nn.plotlr([[1, 2]], "学习速率").axes.title.get_fontfamily()
    if len(families) == 1:
        pytest.skip("no CJK font is installed")
    render()  # a missing glyph would warn
    nn.barerr([[1, 2]])
    plt.title("误差")
    nn.show_figures()


def test_a_path_on_an_oblong_error_surface():
    WV, BV = nn.colon(-2, 0.5, 2), nn.colon(-1, 1)
    left, right = nn.plotes(WV, BV, nn.errsurf(P, T, WV, BV, "tansig"))
    nn.plotep(1, 0.5, 3, nn.plotep(0, 0, 4))
    assert [line.get_xydata().tolist() for line in right.lines] == [[[0, 0], [1, 0.5]], [[1, 0.5]]]
    assert left.get_xlim() == right.get_xlim() == (-2, 2)
    render()


def test_decision_boundaries():
    ax = nn.plotpv([[0, 1], [0, 2]], [[0, 1], [1, 1]])[0].axes
    slanted, upright = H = nn.plotpc([[1, 2], [2, 0]], [[-1], [-1]])
    assert_allclose(slanted.get_xydata() @ [1, 2], 1)
    assert_array_equal(upright.get_xdata(), 0.5)
    assert_allclose([ax.get_xlim(), ax.get_ylim()], [[-0.5, 1.5], [-0.9, 2.9]])
    nn.plotpc([[0, 0]], 1, H)
    assert slanted not in ax.lines
    ax = nn.plotpv(np.eye(3), [[0, 1, 1]])[0].axes
    nn.plotpc([[1, 1, 1], [1, 0, 0]], [[-1], [-0.5]])
    assert (ax.name, len(ax.collections)) == ("3d", 2)
    render()


@pytest.mark.parametrize(
    ("train", "title"),
    [
        (lambda **k: nn.trainlm(*START, P, T, **k), "Function Approximation"),
        (
            lambda **k: nn.trainbpx(*random_problem([2, 1], ["tansig"], 5), [0, 9], **k),
            "Training for 9 Epochs",
        ),
        (lambda **k: nn.trainp([[0, 0]], 0, np.eye(2), [[0, 1]], **k), "Vectors to be Classified"),
        (lambda **k: nn.trainwh(1, 1, P, T, [], [-1, 0, 1], [-1, 1], **k), "Error Surface"),
        (lambda **k: nn.solverb(P, T, **k), "Function Approximation"),
    ],
)
def test_live_plots_change_no_number_and_spare_the_users_figure(train, title):
    (mine,) = nn.plot([1, 2])
    assert_array_equal(train(plot=True)[0], train()[0])
    assert mine in plt.gca().lines
    assert plt.figure(2).axes[0].get_title() == title
    render()
