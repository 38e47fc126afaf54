"""The browser draws dashes, angles and formulas as NumPy does."""

import diagram_scenes
import numpy as np
import pytest
from browser.harness import in_chromium
from numpy.lib.stride_tricks import sliding_window_view

import vwnotebook as vw


@pytest.fixture(scope="module")
def harness(browser):
    with in_chromium(browser) as harness:
        yield harness


def share_near(mask, other, pixels=2):
    """Return the share of a mask's pixels that are within some pixels of another mask's."""
    windows = sliding_window_view(np.pad(other, pixels), (2 * pixels + 1,) * 2)
    return windows.any((2, 3))[mask].mean()


def test_dashes_and_angles_agree(harness):
    harness.check(*diagram_scenes.dashes())


@pytest.mark.parametrize(
    "build", [diagram_scenes.formulas, diagram_scenes.reflection, diagram_scenes.crowded_box]
)
def test_labels_agree(harness, build):
    view = vw.View(*build(), size=(640, 480))
    pictures = harness.show(view).picture, view.snapshot(antialias=True).color
    browser_ink, numpy_ink = (picture[..., :3].max(-1) < 110 for picture in pictures)
    assert numpy_ink.sum() > 100
    assert share_near(browser_ink, numpy_ink) > 0.97 < share_near(numpy_ink, browser_ink)


def test_text_on_a_transparent_background_is_dark_and_has_no_outline(harness):
    view = vw.View(*diagram_scenes.formulas(background=(0, 0, 0, 0)), size=(640, 480))
    picture = harness.show(view).picture
    assert np.abs(picture[picture[..., 3] > 128, :3].astype(int) - 0x11).max() <= 2
    assert picture[..., 3].sum() == pytest.approx(view.snapshot().color[..., 3].sum(), rel=0.2)


def test_hovering_over_a_dash_shows_the_users_value_and_point(harness):
    line = vw.Polyline(
        [(-1, 0), (1, 0)], dashed=(0.4, 0.4), scalars=[0, 10], colorbar=False, line_width=6
    )
    view = vw.View(vw.Scene(line, look="plain"), vw.Camera(), size=(200, 150))
    (probe,) = harness.show(view, [(103, 75)]).probes
    value, _, vertex = probe["tip"].split()
    assert float(value) == pytest.approx(view.click(103, 75).value, abs=0.1)
    assert vertex == "1)"
