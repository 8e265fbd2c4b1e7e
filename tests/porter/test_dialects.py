"""Octave's spellings, and those of today's MATLAB."""

from pathlib import Path

import matplotlib.pyplot as plt
import pytest
from support import port_and_run

from nntoolbox.cli import main

OCTAVE = r"""# a "comment
#{
x = (
#}
1;
function y = f(x, n = 2, s = [1, 2], w = "a,b")
  y = x ** n + sum(s) + numel(w);
endfunction
format short #comment
x = 1; x += 2; x *= 2 + 1; x -= 1; x /= 2; x ^= 2;
x++; x--; ++x; --x; x++;
v = [1 2 3]; v(2) += 5; v .*= [2 2 2]; v(end)++;
s.a = 1; s.a += 3; c = {1}; c{1} -= 4;
if x != 3 && !isempty(v) # note
  printf("x=%d\t\"q\" it's #1 100%%\n", x);
endif
if !(x == 1), puts("ok\n"); endif
for k = 1:2 x += k; endfor
while x < 30, x += 5; endwhile
switch x case 1, disp(1); otherwise disp("other"); endswitch
try error("a:b", "no"); catch disp("c"); end_try_catch
z = f(2,   # first
      3
      );
t = ["ab" "cd" num2str(3)];
b = true; b &= false; b |= true;
printf("%g ", x, v, s.a, c{1}, z, f(3), numel(t), [!0 !1, 1 != 2], b, rows(v), columns(v));
"""


def test_octaves_spellings(capsys):
    """The output is that of GNU Octave 7.3."""
    port_and_run(OCTAVE)
    assert capsys.readouterr().out.splitlines()[1:] == [
        'x=17\t"q" it\'s #1 100%',
        "ok",
        "other",
        "c",
        "30 2 14 7 4 -3 14 15 5 1 0 1 1 1 3 ",
    ]


def test_octave_subscripts_a_result(capsys):
    found = port_and_run("pkg load image # Octave\nA = magic(4); x = [size(A)(2), A(:, 2)(3)];")
    assert found["x"].tolist() == [[4, 7]]
    for code in ("x = magic(3)(2);", "x = 1:3; x(1:2)(1) = 0; #", "x = rand(1, 4)(end/2); #"):
        Path("lab.m").write_text(code)
        assert main(["port", "lab.m"]) == 1 and "a variable in between" in capsys.readouterr().err


def test_what_looks_like_octave_keeps_its_meaning_in_matlab(capsys):
    found = port_and_run("x = 3; y = x--1; z = [x ++x]; s = 'a += #1!'; p = \"a\\b\";\ndisp #1")
    assert (found["y"], found["z"].tolist(), found["s"]) == (4, [[3, 3]], "a += #1!")
    assert found["p"] == "a\\b" and capsys.readouterr().out.endswith("#1\n")


def test_name_equals_value():
    code = "f = @(varargin) varargin; c = f(1, Size=2 == 2); h = plot(1:3, LineWidth=3);"
    found = port_and_run(code + "w = get(h, 'LineWidth');")
    assert found["c"].tolist() == [[1, "Size", True]] and found["w"] == 3


@pytest.mark.parametrize(
    ("code", "x"),
    [
        ('x = "n = " + 3 + ", " + pi + true + \'c\' + 1234.5678;', "n = 3, 3.1416truec1234.5678"),
        ('x = 1 + 2 + "a";', "3a"),
        ('x = "a"; for k = 1:2, x = x + k; end', "a12"),
        ('x = 1; if x > 2, x = "a"; end, x = x + 1;', 2),
        ('x = upper("a") + 1; x = string(5) + x;', "5A1"),
        ("string = 'b'; x = \"a\" + string;", "ab"),
        ('t = "on"; x = (t == "on") + (t ~= \'off\') + 10*length(t) + 100*strlength(t);', 212),
        ("s.name = \"on\"; switch s.name, case 'on', x = class(s.name); end", "string"),
        ('x = "" + label("lab", 2) + label(\'lab\', 3);', "lab_2:1lab_3:3"),
        ('x = 1; # a slip\nx = "a" + x;', "a1"),
    ],
)
def test_strings(code, x):
    """MATLAB's documented rules: a string is 1x1, and + joins the text of what is added."""
    label = 'function r = label(s, k)\nr = s + "_" + k + ":" + numel(strtrim(s));'
    assert port_and_run(code, label=label)["x"] == x


def test_strings_as_labels():
    port_and_run('plot([1 2; 3 4]); legend(["a", "b" + 1]); c = {"t" + 2}; title(c)')
    assert [text.get_text() for text in plt.gca().get_legend().get_texts()] == ["a", "b1"]
    assert plt.gca().get_title() == "t2"


@pytest.mark.parametrize("use", ["s + 1", "s == 'a'", "double(s)", '"a" + [1 2]'])
def test_a_string_is_never_taken_for_its_characters(use, capsys):
    Path("f.m").write_text(f"function f(s)\ndisp({use})")
    Path("lab.m").write_text('try, f("a"), catch, end')
    assert main(["run", "lab.m"]) == 1
    out, err = capsys.readouterr()
    assert not out and "string" in err
