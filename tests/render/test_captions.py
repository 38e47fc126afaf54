"""Captions: TeX, the picture's scale, transparent backgrounds, and crowded tick labels."""

import itertools

import numpy as np
import pytest
from diagram_scenes import numbered_box
from fontTools.ttLib import TTFont

import vwnotebook as vw
from vwnotebook.drawlist.render_view import RenderView
from vwnotebook.render.passes import captions
from vwnotebook.typesetting import symbols
from vwnotebook.typesetting.fonts import FONT_FILES
from vwnotebook.typesetting.layout import typeset


def label_scene(text, background="white", **fields):
    return vw.Scene(vw.Label(text, **fields), background=background, look="plain")


def ink(text, scale=1, **fields):
    """Return the mask of a label's dark pixels, in a picture of 240 by 100."""
    scene = label_scene(text, **({"size": 30, "side": "right"} | fields))
    return vw.render(scene, vw.Camera(), (240, 100), scale=scale).color[..., 0] < 128


def extent(mask):
    """Return the left, top, right and bottom of a mask's pixels."""
    rows, columns = mask.nonzero()
    return np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1])


def characters(text):
    return [
        part if isinstance(part, str) else [run.text for run in part.runs] for part in typeset(text)
    ]


@pytest.mark.parametrize(
    "text", ["costs $5 and $6", "$5-$6", "$ x$", "$x $", "$", "$$x$$", r"a_b^c \theta {x}", "US$"]
)
def test_text_that_is_no_formula_is_left_as_it_is(text, recwarn):
    vw.Label(text)
    assert typeset(text) == (text,) and not recwarn


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (r"at $\omega_i$, \$x\$", ["at ", ["ω", "i"], ", $x$"]),
        (r"$\cos\theta - 30^\circ$", [["cos", "θ", "−", "3", "0", "°"]]),
        (r"$\Lambda\lambda f'_{\text{a b}}$", [["Λ", "λ", "f", "a b", "′"]]),
        (r"$\left(\mathbb{R}\right)$$x$", [["(", "ℝ", ")"], ["x"]]),
    ],
)
def test_commands_become_their_signs(text, expected):
    assert characters(text) == expected


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (r"$\frac{a}{b}$", r"\\frac is not among"),
        ("$x^$", r"nothing follows \^"),
        ("$x_1_2$", "twice"),
        ("${x$", "has no }"),
        ("$x}$", "has no {"),
        ("$\theta$", "raw string"),
        ("$" + "{" * 400 + "}" * 400 + "$", "nested"),
    ],
    ids=range(7),
)
def test_a_formula_that_is_not_understood_is_shown_as_typed_with_a_warning(text, reason):
    with pytest.warns(UserWarning, match=reason) as caught:
        vw.Label(text)
    assert [warning.filename for warning in caught] == [__file__]
    assert typeset(text) == (text,)


def test_any_mix_of_tokens_can_be_typeset(rng):
    tokens = [
        *"x1{}^_'$ -\\",
        r"\hat",
        r"\bm",
        r"\text",
        r"\left",
        r"\!",
        r"\circ",
        r"\mathbb",
        "一",
    ]
    for _ in range(3000):
        assert captions.line_width(f"${''.join(rng.choice(tokens, 5))}$", 13) > -20


def test_the_fonts_have_every_sign():
    signs = {*symbols.SYMBOLS.values(), *symbols.KEYBOARD_SIGNS.values()}
    signs |= {*symbols.DOUBLE_STRUCK.values(), *(mark for mark, _ in symbols.ACCENTS.values())}
    for (italic, bold), path in FONT_FILES.items():
        needed = symbols.STYLED_CHARACTERS if italic or bold else signs
        assert not needed - set(map(chr, TTFont(path).getBestCmap()))


def test_scripts_accents_and_bold_show_where_they_should():
    plain = ink("$n$")
    _, top, right, bottom = extent(plain)
    below, above = (extent(ink(text) & ~plain) for text in ("$n_2$", "$n^2$"))
    assert below[0] >= right - 1 and below[3] > bottom + 3
    assert above[0] >= right - 1 and above[3] < bottom - 8
    for name in symbols.ACCENTS:
        left_end, _, right_end, lowest = extent(ink(rf"$\{name}{{n}}$") & ~plain)
        assert top - 5 <= lowest < top and right - 12 < (left_end + right_end) / 2 < right
    assert ink(r"$\mathbf{n}$").sum() > 1.4 * plain.sum()


def test_a_caption_grows_with_the_scale_and_is_found_there():
    text = "$x_i$\nand"
    assert extent(ink(text, scale=3)) / 3 == pytest.approx(extent(ink(text)), abs=1.5)
    view = RenderView.from_node(label_scene("word", side="right"), vw.Camera(), (240, 100), 3)
    assert captions.caption_at(view, 360 + 100, 150 + 15).text == "word"
    assert captions.caption_at(view, 360 + 12, 150) is None


def test_text_on_a_transparent_background_is_dark_and_has_no_outline():
    picture = vw.render(
        label_scene("$x_i$ 10", (0, 0, 0, 0), size=30), vw.Camera(), (240, 100)
    ).color
    is_drawn = picture[..., 3] > 0
    assert (picture[is_drawn, :3] == 0x11).all()
    assert (picture[..., 3] > 135).sum() == pytest.approx(ink("$x_i$ 10").sum(), rel=0.05)


@pytest.mark.parametrize("picture_size", [(640, 480), (200, 150)])
def test_no_two_labels_of_a_box_share_a_pixel(picture_size):
    for sides, centre in itertools.product(itertools.product((0.01, 2, 10), repeat=3), (0, 12345)):
        scene, _ = numbered_box(sides, centre=(centre,) * 3)
        view = vw.View(scene, size=picture_size).shot()
        covered = np.zeros(picture_size[::-1], int)
        for _, (line,) in captions._shown_captions(view):
            top, left = max(round(line.centre_y) - 5, 0), max(round(line.left), 0)
            covered[top : round(line.centre_y) + 5, left : round(line.left + line.width)] += 1
        assert covered.max() == 1, sides


def test_a_cube_has_room_for_all_its_numbers():
    view = vw.View(numbered_box()[0]).shot()
    assert len(captions._shown_captions(view)) == 3 * (5 + 1)
