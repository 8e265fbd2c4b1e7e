"""Pictures as data. scripts/README.md gives the origin of the cases."""

import struct
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pytest
from PIL import Image
from support import check_case, script_cases

from nntoolbox import matlab as m
from nntoolbox.core.errors import Unsupported

GREY = np.arange(35, dtype=np.uint8).reshape(5, 7) * 7
RGB = np.dstack([GREY, 255 - GREY, GREY // 2])


@pytest.mark.parametrize("case", script_cases("pictures"))
def test_case(case, capsys):
    check_case(case, capsys)


@pytest.mark.parametrize("size", [(5, 4), (30, 7), (13, 41)])
@pytest.mark.parametrize("method", ["bicubic", "bilinear", "lanczos3"])
def test_resizing_is_pillows_on_a_mirrored_picture(method, size):
    """Octave's weights do not sum to 1 for most factors. Pillow has the same kernels."""
    a = np.random.default_rng(0).random((13, 17), np.float32)
    mirrored = Image.fromarray(np.pad(a, 20, "symmetric"))
    kernel = Image.Resampling[method.upper().rstrip("3")]
    want = mirrored.resize(size[::-1], kernel, box=(20, 20, 37, 33))
    np.testing.assert_allclose(m.imresize(a, [size], method), want, atol=1e-6)


@pytest.mark.parametrize("suffix", ["bmp", "png", "tif", "pbm"])
def test_a_mask_comes_back(suffix):
    m.imwrite(GREY > 99, f"a.{suffix}")
    found = m.imread("A", suffix)
    assert found.dtype == bool and np.array_equal(found.view(np.uint8), GREY > 99)
    assert m.imfinfo(f"a.{suffix}").BitDepth == 1


@pytest.mark.parametrize("suffix", ["bmp", "png", "tif", "gif"])
@pytest.mark.parametrize("colours", [[[1, 1, 1], [0, 0, 0]], [[0, 0, 0], [1, 1, 1]], m.gray(256)])
def test_an_indexed_picture_comes_back(suffix, colours):
    m.imwrite(GREY % 2 + 1.0, colours, f"a.{suffix}")
    X, found = m.imread(f"a.{suffix}", nargout=2)
    assert np.array_equal(m.double(X), GREY % 2)
    np.testing.assert_allclose(found[: len(colours)], colours, atol=0.004)


def bitmap(bits, palette, row):
    colours = b"".join(bytes([level] * 3 + [0]) for level in palette)
    start = 54 + len(colours)
    fields = start + 4, 0, start, 40, 3, 1, 1, bits, 0, 4, 0, 0, len(palette), 0
    Path("a.bmp").write_bytes(b"BM" + struct.pack("<6I2H6I", *fields) + colours + row.ljust(4))


@pytest.mark.parametrize(
    ("bits", "palette", "row", "kind", "indices"),
    [
        (1, [0, 255], b"\xa0", "logical", [1, 0, 1]),
        (1, [255, 0], b"\xa0", "logical", [1, 0, 1]),
        (4, range(0, 256, 17), b"\x0f\x30", "uint8", [0, 15, 3]),
        (8, range(256), b"\x00\xff\x07", "uint8", [0, 255, 7]),
    ],
)
def test_a_bitmap_gives_its_own_indices_and_map(bits, palette, row, kind, indices):
    bitmap(bits, palette, row)
    X, colours = m.imread("a.bmp", nargout=2)
    assert m.class_(X) == kind and m.double(X).tolist() == [indices]
    np.testing.assert_allclose(colours[:, 1] * 255, palette)


def test_transparency_and_pages_are_apart_from_the_colours():
    Image.fromarray(np.dstack([RGB, GREY])).save("a.png")
    colours, _, alpha = m.imread("a.png", nargout=3)
    assert np.array_equal(colours, RGB) and np.array_equal(alpha, GREY)
    Image.fromarray(GREY).save("a.tif", save_all=True, append_images=[Image.fromarray(RGB)])
    assert np.array_equal(m.imread("a.tif", 2), RGB)


@pytest.mark.parametrize("suffix", ["bmp", "png", "tif", "jpg", "gif", "pgm"])
def test_a_file_that_is_cut_short_is_named(suffix):
    m.imwrite(np.random.default_rng(0).random((20, 20)), name := f"a.{suffix}")
    whole = Path(name).read_bytes()
    for length in (0, 5, 30, len(whole) // 2):
        Path(name).write_bytes(whole[:length])
        with pytest.raises(ValueError, match=f"cannot read {name}: it is (truncated|not a pict)"):
            m.imread(name)


@pytest.mark.parametrize("side", [9000, 90000])
def test_a_huge_picture_is_refused_unread(side):
    Path("a.pgm").write_text(f"P5 {side} {side} 255 ")
    with pytest.raises(Unsupported, match="limit of 64,000,000"):
        m.imread("a.pgm")
    with pytest.raises(Unsupported, match="limit of 64,000,000"):
        m.imresize(1, side)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: m.rgb2gray(m.uint8(GREY)), "grey already"),
        (lambda: m.im2bw(m.uint8(GREY), 128), "g/255"),
        (lambda: m.im2bw("a.bmp"), "use imread"),
        (lambda: m.ind2gray(GREY, np.zeros((0, 0))), "not indexed"),
        (lambda: m.imrotate(GREY, 10), "right angles"),
        (lambda: m.imresize(GREY, m.gray(4), 2), "no map"),
        (lambda: m.imresize(GREY, [[0, 3]]), "above 0"),
        (lambda: m.imfill(GREY, "holes"), "zeros and ones"),
        (lambda: m.regionprops(GREY > 9, "Perimeter"), "not one of"),
        (lambda: m.imwrite(GREY, "a.webp"), "format must be"),
        (lambda: m.immse(m.uint8(GREY), GREY * 1.0), "size and class"),
    ],
)
def test_what_cannot_be_done_is_said(call, message):
    with pytest.raises((ValueError, TypeError), match=message):
        call()


def shown():
    image = plt.gca().images[-1]
    return image.to_rgba(image.get_array())[0, :, 0].round(2).tolist()


def test_each_class_is_shown_over_its_own_range():
    for picture in (m.uint8([[0, 51, 255]]), [[-1, 0.2, 3]], m.uint16([[0, 13107, 65535]])):
        m.imshow(picture)
        assert shown() == [0, 0.2, 1] and not plt.gca().axison
    m.imshow([[10, 12, 20]], np.zeros((0, 0)))
    assert shown() == [0, 0.2, 1]
    m.imshow(m.uint8([[1, 0]]), [[0.2, 0, 0], [0.6, 0, 0]], "InitialMagnification", "fit")
    assert shown() == [0.6, 0.2]


def test_image_takes_rows_of_a_later_map():
    for picture in ([[0, 2.9, 3, 9]], m.uint8([[0, 1, 2, 200]])):
        m.image(picture)
        m.colormap([[0.1, 0, 0], [0.5, 0, 0], [0.7, 0, 0]])
        assert shown() == [0.1, 0.5, 0.7, 0.7]
