"""MATLAB's drawing calls. Handles are numbers, and a new plot replaces the last."""

import io
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from PIL import Image
from support import port_and_run

import nntoolbox as nn
from nntoolbox import matlab as m
from nntoolbox.core.containers import Handle, cell_of
from nntoolbox.matlab.registry import BUILTINS

pytestmark = pytest.mark.filterwarnings("error:Glyph")
X = np.array([[1.0, 2, 3]])
Z = X.T @ X


def render():
    plt.gcf().savefig(io.BytesIO(), dpi=30)


def entries():
    return [text.get_text() for text in plt.gca().get_legend().get_texts()]


def test_handles_survive_in_a_scripts_matrices():
    found = port_and_run(
        "hold on; for k=1:3, h(k)=plot([1 2],[k k],'rO'); end\n"
        "set(h(2),'LineW',4); legend([h(3) h(1)],'c','a'); delete(h(1));\n"
        "alive=ishandle(h); width=get(h(2),'LineWidth'); same=get(gcf,'CurrentAxes')==gca;"
    )
    assert_array_equal(found["alive"], [[False, True, True]])
    assert (found["width"], found["same"], entries()) == (4, True, ["c", "a"])


def test_a_handle_ends_with_its_object_but_axes_keep_theirs_in_3d():
    ax, first = m.subplot(1, 2, 1), m.plot(X)
    m.mesh(Z)
    assert m.gca() == ax and not m.ishandle(first)
    with pytest.raises(ValueError, match="drawn over"):
        m.set(first, "Color", "r")
    m.close("all", "hidden")
    assert not m.ishandle(ax)


def test_the_toolboxs_own_plots_can_be_set_and_deleted():
    nn.plotpv([[0, 1], [0, 1]], [[0, 1]])
    boundary = nn.plotpc([[1, 1]], -1)
    m.set(boundary, "LineStyle", ":")
    assert m.get(boundary, "LineStyle") == ":"
    m.delete_drawn(boundary)
    assert len(plt.gca().lines) == 2


@pytest.mark.parametrize(
    "before",
    [
        lambda: (m.plot(X), m.title("t"), m.grid("on"), m.legend("a"), m.axis([[5, 6, 5, 6]])),
        lambda: (m.plot(X), m.xticks([[7]]), m.xtickangle(9), m.box("off"), m.axis("ij", "square")),
        lambda: (m.plot(X), m.xlabel("x", "FontSize", 30), m.text(1, 1, "a")),
        lambda: m.semilogy(X),
        lambda: m.plotyy(X, X, X, -X),
        lambda: (m.imagesc(Z), m.colorbar()),
        lambda: m.pie(X),
        lambda: m.polar(X, X),
    ],
)
def test_a_new_plot_looks_as_on_fresh_axes(before):
    def picture():
        m.plot(X, -X), m.xlabel("x")
        plt.gcf().savefig(stream := io.BytesIO(), format="raw", dpi=30)
        m.clf()
        return stream.getvalue()

    before()
    assert picture() == picture()


def test_each_kind_of_plot_has_one_legend_entry_for_each_series():
    m.hold("on")
    m.bar(Z[:, :2]), m.stem(X), m.errorbar(X, X), m.area(X), m.scatter(X, X), m.histogram(X)
    m.fill(X, X**2, "r"), m.fplot(Handle(lambda x: x**2), [[0, 1]]), m.contour(Z)
    m.legend(cell_of("abcdefghijkl"), "Location", "EastOutside")
    assert entries() == list("abcdefghij")
    render()


def test_a_legend_entry_may_be_called_position():
    m.plot(Z)
    m.legend("Position", "Speed")
    assert entries() == ["Position", "Speed"]
    m.legend("Speed", "Position", np.array([[0.1, 0.1, 0.2, 0.2]]))
    assert entries() == ["Speed"]


def test_findobj_reaches_the_bars_of_hist():
    m.bar(np.zeros((0, 0)))
    m.hist(X, nargout=0)
    m.text(0.5, 0.5, "note", "sc")
    m.set(m.findobj(m.gca(), "Type", "patch"), "FaceColor", "r")
    assert {bar.get_facecolor() for bar in plt.gca().patches} == {(1, 0, 0, 1)}


def test_cells_of_strings():
    m.plot(X, X)
    m.title(cell_of(["one", "two"]))
    m.xticklabels(cell_of(["a", "b", "c"]))
    m.text(X, X, cell_of(["p", "q", "r"]))
    ax = plt.gca()
    assert ax.get_title() == "one\ntwo" and [t.get_text() for t in ax.texts] == list("pqr")
    assert [(t.get_position()[0], t.get_text()) for t in ax.get_xticklabels()] == [
        (1, "a"), (2, "b"), (3, "c")
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("typed", "shown"),
    [(r"\eta = 5% of $2", "η = 5% of $2"), (r"a\_b", "a_b"), ("x_{1", "x_{1"),
     (r"C:\data", r"C:\data"), ("$x$", "$x$"), ("e^{-x}", r"e$\mathregular{{}^{-x}}$"),
     ("x_1_2", "x$\\mathregular{{}_{1}}$$\\mathregular{{}_{2}}$"), ("{" * 999 + "_", None)],
)  # fmt: skip
def test_tex_renders_or_shows_as_typed(typed, shown):
    assert m.get(m.title(typed), "String") == typed
    assert plt.gca().get_title() == (shown or typed)
    render()
    m.title(typed, "Interpreter", "none")
    assert plt.gca().get_title() == typed


def test_tex_beside_chinese_loses_no_character(caplog):
    m.title("误差")
    if len(plt.gca().title.get_fontfamily()) == 1:
        pytest.skip("no CJK font is installed")
    m.title(r"误差 \eta_{最大}")
    render()
    assert "glyph" not in caplog.text


def test_plot3_takes_groups_matrices_and_properties():
    h = m.plot3(X, X, Z, "k*", 1, 2, 3, "LineWidth", 2)
    assert m.get(h, "LineWidth").ravel().tolist() == [2] * 4
    assert_array_equal(m.get(h[1, 0], "ZData"), 2 * X)
    assert m.get(h[0, 0], "Marker") == "*"


def test_new_data_moves_the_limits():
    h = m.plot(X)
    m.set(h, "YData", np.array([[1.0, 2, 3, 50]]))
    assert m.xlim()[0, 1] > 4 and m.ylim()[0, 1] > 50


def test_hist_of_a_matrix_and_of_values_that_are_not_finite():
    counts, centres = m.hist(np.array([[1, 2], [2, 3], [3, 9.0]]), 2, nargout=2)
    assert (counts.tolist(), centres.tolist()) == ([[3, 2], [0, 1]], [[3], [7]])
    counts, centres = m.hist(np.array([[1, 2, np.inf, 4, np.nan, -np.inf]]), 2, nargout=2)
    assert (counts.tolist(), centres.tolist()) == ([[3, 2]], [[1.75, 3.25]])
    assert m.hist(np.zeros((0, 0)), 2).tolist() == [[0, 0]]


def test_a_fractional_contour_level_is_a_height_and_a_whole_one_a_count():
    ramp = np.array([[0.0, 3], [0, 3]])
    assert_allclose(m.contour(ramp, 1.5)[0], [1.5, 1.5, 1.5])
    assert_allclose(m.contour(ramp, 2)[0, ::3], [1, 2])


def test_colour_maps():
    assert_allclose(m.jet(5), [[0, 0.5, 1], [0, 1, 1], [0.5, 1, 0.5], [1, 1, 0], [1, 0.5, 0]])
    assert_allclose(m.jet()[[0, -1]], [[0, 0, 0.5625], [0.5, 0, 0]])
    m.imagesc(Z)
    assert_array_equal(m.colormap("hot"), m.hot())
    m.colormap(m.gray(2))
    assert plt.gca().images[0].cmap.N == 2


def test_print_and_saveas_write_the_format_asked_for():
    m.plot(X)
    m.print_figure("-dtiff", "-r20", "a")
    m.print_figure(m.gcf(), "-djpeg90", "-r20", "b")
    m.print_figure("-dwinc")
    m.saveas(m.gca(), "c.bmp")
    formats = {
        path.name: Image.open(io.BytesIO(path.read_bytes())).format for path in Path().iterdir()
    }
    assert formats == {"a.tif": "TIFF", "b.jpg": "JPEG", "c.bmp": "BMP"}


def test_a_wait_bar_is_no_figure_and_closing_it_spares_the_plot():
    m.plot(X)
    bar = m.waitbar(0, "wait")
    m.set(bar, "Name", "training")
    m.close(m.waitbar(1, bar))
    assert plt.get_fignums() == [1] and not m.ishandle(bar)


def test_the_mouse_is_not_awaited_without_a_screen():
    with pytest.warns(UserWarning, match="no window"):
        x, y = m.ginput(2, nargout=2)
    assert x.shape == y.shape == (0, 1)
    assert m.get(m.gtext("here"), "String") == "here"


@pytest.mark.parametrize(
    ("name", "texts", "refused"),
    [
        ("plot", [None, None, "rO-", "LineWidth", None, "Color", "red"], False),
        ("plot", [None, "ButtonDownFcn", "go"], True),
        ("plot", [None, None, "Color", "none"], False),
        ("set", [None, "XTickLabel", "Low|High"], False),
        ("set", [None, None, "north"], False),
        ("set", [None, "Callback", None], True),
        ("get", [None, "CurrentPoint"], True),
        ("title", [None, "Words"], False),
        ("title", [None, "Words", "FontSize", None], False),
        ("title", ["Words", "Shadow", None], True),
        ("text", [None, None, None, "Words", "Color", "r"], False),
        ("text", ["Position", None, "String", "Words"], False),
        ("bar", [None, "stacked"], False),
        ("print", ["-dhdf", "x"], True),
        ("delete", ["data.mat"], True),
        ("fplot", ["sin(x)", None], True),
        ("colormap", ["jet(8)"], False),
    ],
)
def test_unsupported_forms_are_refused_when_porting(name, texts, refused):
    assert bool(BUILTINS[name].check(texts, 0)) == refused


def test_a_plot_that_replaces_its_like_is_a_new_plot():
    old = m.plot(X, 100 * X, "r")
    m.title("old")
    m.axis([[0, 9, 0, 9]])
    new = m.plot([[1, 2]], [[5, 6]], "r")
    assert not m.ishandle(old) and m.get(new, "YData").tolist() == [[5, 6]]
    assert plt.gca().get_title() == "" and 4 < plt.ylim()[0] < plt.ylim()[1] < 7
    m.set(new, "LineWidth", 9)
    assert m.get(m.plot(X, X, "r"), "LineWidth") < 9
    m.plot(X, X, "b")
    assert [line.get_color() for line in plt.gca().lines] == ["b"]


def test_a_point_that_is_asked_for_by_property_is_filled():
    m.plot(X, "Marker", ".", "Color", "r")
    assert plt.gca().lines[0].get_markerfacecolor() == "r"


def test_limits_hold_on_a_map():
    nn.plotsom(nn.gridtop(2, 2))
    m.axis([[-1, 1, -1, 1]])
    render()
    assert plt.xlim() == plt.ylim() == (-1, 1)


def test_guides_and_shapes_add_to_a_plot():
    port_and_run(
        "subplot 121; plot(1:3); yline(9, 'r--', 'goal'); xline(2, 'LineWidth', 3);"
        "rectangle('Position', [1 2 4 2], 'Curvature', [1 1]); daspect([1 2 1])"
    )
    ax = plt.gca()
    _, level, upright = ax.lines
    assert (level.get_ydata()[0], level.get_color(), upright.get_linewidth()) == (9, "r", 3)
    assert ax.texts[0].get_text() == "goal" and ax.get_aspect() == 0.5
    x, y = ax.patches[0].get_xy().T
    assert_allclose((x - 3) ** 2 / 4 + (y - 3) ** 2, 1)


@pytest.mark.parametrize("draw", [m.bar3, m.stem3, m.contour3])
def test_plots_of_a_matrix_in_space(draw):
    draw(Z)
    render()
    assert plt.gca().name == "3d" and 7 < plt.gca().get_zlim()[1] < 11


@pytest.mark.parametrize(
    "draw",
    [lambda: nn.plotpv([[0, 1], [0, 1]], [[0, 1]]), lambda: nn.barerr(X), lambda: nn.plotlr(X),
     lambda: nn.postreg(X, X)],
)  # fmt: skip
def test_toolbox_plots_add_to_what_is_held_but_not_to_a_fit(draw):
    (point,) = nn.plotpv([[7], [0.5]], 0)
    m.hold("on")
    draw()
    assert point in plt.gca().lines and m.ishold() and m.xlim()[0, 1] >= 7
    fit = nn.plotfa(X, X, X, X)
    draw()
    assert fit not in plt.gca().lines


@pytest.mark.parametrize("is_flat", [True, False])
@pytest.mark.parametrize("size", [3, 5])
def test_from_above_the_highest_surface_shows(is_flat, size):
    def red_and_blue():
        plt.gcf().savefig(stream := io.BytesIO(), dpi=30)
        pixels = np.array(Image.open(stream))[..., :3]
        return [(pixels == colour).all(2).nonzero()[1] for colour in ([255, 0, 0], [0, 0, 255])]

    if is_flat:
        m.plot(0, 0)
    m.hold("on")
    for n, slope, colour in [(3, -1, "r"), (size, 1, "b")]:
        x = np.linspace(-1, 1, n)[np.newaxis]
        m.mesh(x, x, np.tile(slope * x, (n, 1)), "FaceColor", colour, "LineStyle", "none")
    m.view(2)
    red, blue = red_and_blue()
    assert red.max() <= blue.min() and len(red) == pytest.approx(len(blue), rel=0.3)
    if not is_flat:
        m.view(3)
        assert all(drawn.get_clip_path() is None for drawn in plt.gca().collections)


def many_points():
    m.hold("on")
    styles = ["ro", "ro", "b*-"]
    drawn = [m.plot(k % 9 * k, (-1) ** k / k, styles[k % 3], "MarkerSize", 9) for k in range(1, 41)]
    for k in range(3):
        m.line([[0, 300]], [[k, -k]], "Color", [[0, 0.5, 0]])
    m.plot([[0, 200]], [[0, 0]], "k", "Tag", "over them all")
    m.legend("first", "second")
    return drawn


def pixels():
    plt.gcf().canvas.draw()
    return np.array(plt.gcf().canvas.buffer_rgba())


def test_gathered_points_look_as_separate_lines_do():
    many_points()
    gathered, count = pixels(), len(plt.gca().lines)
    assert m.get(m.gca(), "Children").size == 44 > 2 * count
    plt.gca().relim()
    plt.gca().autoscale()
    assert (pixels() == gathered).all()


def test_a_gathered_point_keeps_its_handle():
    drawn = many_points()
    assert (m.get(drawn[29], "XData"), m.get(drawn[29], "Marker")) == (90, "o")
    m.delete_drawn(drawn[30])
    assert m.ishandle([drawn[29:32]]).tolist() == [[True, False, True]]
    m.clf()
    drawn = many_points()
    m.cla()
    assert not m.ishandle(drawn[-1])
