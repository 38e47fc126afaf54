"""Scoring a picture against NumPy's, shape by shape, so that the background hides no fault."""

import copy
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from vwnotebook.render.renderer import draw_buffers

MAX_UNNOTICED_LEVELS = 16  # A pixel belongs to a part if that changes it by more than this.
MIN_PIXELS = 12  # A part with fewer does not count as visible.
TOLERANCE_LEVELS = 6
MIN_MATCHING = 0.93
MAX_STRAY_PIXELS = 6  # This many wrong pixels are excused, since a sliver is all edge.
MIN_STRENGTH, MAX_STRENGTH = 0.7, 1.3


class Score(NamedTuple):
    """How well a picture shows one part of a scene, over the pixels of that part."""

    matching: float
    """The share of pixels whose colour lies among those of NumPy's samples in and around them."""
    strength: float
    """How much of the part shows: 0 if it is missing, and 1 if it is as in NumPy's picture.

    The samples around a thin line include the background, so only this notices that one is gone.
    """

    @property
    def is_passing(self):
        return self.matching >= MIN_MATCHING and MIN_STRENGTH < self.strength < MAX_STRENGTH


class Reference:
    """NumPy's picture of a view, and its picture without each shape and without the shadows."""

    def __init__(self, render_view, antialias=True):
        self._samples = samples = 2 if antialias else 1
        sample_colors = premultiplied(draw_buffers(render_view, samples)[0])
        self.picture = self._resolved(sample_colors)
        # The renderers put their samples in different places, so look one sample beyond the pixel.
        padded = np.pad(sample_colors, ((1, 1), (1, 1), (0, 0)), "edge")
        neighbourhoods = sliding_window_view(padded, (samples + 2, samples + 2), (0, 1))[
            ::samples, ::samples
        ]
        self._low = neighbourhoods.min((3, 4)) - TOLERANCE_LEVELS
        self._high = neighbourhoods.max((3, 4)) + TOLERANCE_LEVELS

        self._parts = {}
        for name, reduced_view in _views_without_each_part(render_view):
            without = self._resolved(premultiplied(draw_buffers(reduced_view, samples)[0]))
            is_in_part = np.abs(self.picture - without).max(-1) > MAX_UNNOTICED_LEVELS
            if is_in_part.sum() >= MIN_PIXELS:
                self._parts[name] = without, is_in_part

    @property
    def visible(self):
        """The names of the parts that are scored."""
        return list(self._parts)

    def faults(self, picture):
        """Return the score of each part that an RGBA picture gets wrong."""
        return {name: score for name, score in self.scores(picture).items() if not score.is_passing}

    def scores(self, picture):
        """Return the score of an RGBA picture as a whole, and for each visible part."""
        picture = premultiplied(picture)
        matches = self.matches(picture)
        scores = {"the whole picture": Score(float(matches.mean()), 1)}
        for name, (without, is_in_part) in self._parts.items():
            expected = _blurred(self.picture - without)[is_in_part]
            actual = _blurred(picture - without)[is_in_part]
            strength = (actual * expected).sum() / (expected * expected).sum()
            matching = min((matches[is_in_part].sum() + MAX_STRAY_PIXELS) / is_in_part.sum(), 1)
            scores[name] = Score(float(matching), float(strength))
        return scores

    def matches(self, picture):
        """Return which pixels of a premultiplied picture have a colour that NumPy's allows."""
        return ((self._low <= picture) & (picture <= self._high)).all(-1)

    def _resolved(self, sample_colors):
        height, width = (side // self._samples for side in sample_colors.shape[:2])
        return sample_colors.reshape(height, self._samples, width, self._samples, 4).mean((1, 3))


def premultiplied(rgba):
    """Return RGBA as floats in 0..255, in which the colour of a clear pixel does not count."""
    rgba = np.array(rgba, np.float32)
    rgba[..., :3] *= rgba[..., 3:] / 255
    return rgba


def _blurred(picture):
    padded = np.pad(picture, ((1, 1), (1, 1), (0, 0)), "edge")
    return sliding_window_view(padded, (3, 3), (0, 1)).mean((3, 4))


def _views_without_each_part(render_view):
    """Yield each part's name, and a copy of a view that lacks that part.

    The view must have been drawn, so that the copies share its planes and its shadow maps.
    """
    for placement, node in {item.placement: item.node for item in render_view.shapes}.items():
        reduced_view = copy.copy(render_view)
        reduced_view.shapes = [item for item in render_view.shapes if item.placement != placement]
        reduced_view.edges = [item for item in render_view.edges if item.placement != placement]
        yield node.name or f"placement {placement}", reduced_view
    if render_view.placements.splats:
        reduced_view = copy.copy(render_view)
        reduced_view.placements = copy.copy(render_view.placements)
        vars(reduced_view.placements)["splats"] = {}
        yield "the splats", reduced_view
    if any(light.shadows for light in render_view.lights):
        reduced_view = copy.copy(render_view)
        del reduced_view.lights  # They are then placed again, with no shadow maps.
        for light in reduced_view.lights:
            light.shadows = False
        yield "the shadows", reduced_view
