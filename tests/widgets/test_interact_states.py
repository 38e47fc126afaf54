"""The states that `interact` works out for a page: how many, how large, and what is left behind."""

import json
import shutil
import time

import ipywidgets
import nbformat
import numpy as np
import pytest
from measures import ROOT
from widgets.test_interact import SIZE, wave

import vwnotebook as vw
from vwnotebook.view.page import encode_state
from vwnotebook.widgets.closing import open_widgets
from vwnotebook.widgets.interact.axes import MAX_STATES, axis_of, grids_of, state_count
from vwnotebook.widgets.pages import page_state_of


def export(view):
    """Return the control of a view's states, and the size of the page's state in bytes."""
    state = page_state_of(view)
    return state["_page"], len(encode_state(state))


def labels(control, index=0):
    return control["inputs"][index]["_options_labels"]


def finest_grid(**abbreviations):
    view = vw.interact(lambda **_: vw.Box(), **abbreviations)
    return grids_of([axis_of(parameter) for parameter in view._parameters])[-1]


def test_one_or_two_sliders_keep_many_values_and_more_are_thinned_before_menus():
    unit = (0.0, 1.0)
    assert list(map(len, finest_grid(a=unit))) == [101]
    assert list(map(len, finest_grid(a=unit, b=unit))) == [51, 51]
    grid = finest_grid(a=unit, b=unit, c=(0, 10**9), menu=list("abcdefgh"), on=True)
    assert state_count(grid) <= MAX_STATES and list(map(len, grid[3:])) == [8, 2]
    assert all(len(indices) >= 5 and indices[0] == 0 for indices in grid[:3])
    assert state_count(finest_grid(**{f"on{i}": True for i in range(14)})) <= MAX_STATES


def test_each_state_is_called_with_exactly_the_value_of_its_readout():
    calls = set()
    log = ipywidgets.FloatLogSlider(1, min=0, max=1, step=0.5)
    view = vw.interact(lambda t, k: calls.add((t, k)) or vw.Box(), t=(0, 1, 1 / 3), k=log)
    control, _ = export(view)
    assert calls == {(float(t), float(k)) for t in labels(control) for k in labels(control, 1)}
    assert len(calls) == 12 and not control["notes"]


def test_what_states_have_in_common_is_stored_once():
    def moved(x):
        return vw.Shape(vw.Mesh(*wave(0))).translate(x, 0, 0)

    assert (
        export(vw.interact(moved, x=range(30)))[1]
        < export(vw.interact(moved, x=range(1)))[1] + 3000
    )


def test_ranges_are_thinned_to_fit_the_size_with_a_note():
    def cloud(seed):
        return np.random.default_rng(seed).random((1000, 3))

    view = vw.interact(cloud, seed=range(101), page_megabytes=0.3).set(seed=37)
    control, size = export(view)
    kept = labels(control)
    assert 0.15e6 < size < 0.32e6 and (kept[0], kept[-1]) == ("0", "100")
    assert kept[control["inputs"][0]["index"]] == "37"
    assert control["notes"] == [f"This page has {len(kept)} of the 101 values of seed."]


def test_a_state_that_is_too_large_does_not_crowd_out_the_others():
    def cloud(level):
        return np.random.default_rng(0).random((4**level, 3))

    control, size = export(vw.interact(cloud, level=range(8), page_megabytes=0.1))
    assert len(labels(control)) == 8 and list(control["failures"]) == [7] and size < 0.11e6


def test_a_slow_function_is_thinned_to_fit_the_time():
    calls = []

    def slow(t):
        calls.append(time.sleep(0.03))
        return vw.Box()

    control, _ = export(vw.interact(slow, t=(0.0, 1.0), page_seconds=0.6))
    assert len(calls) <= 2 + 0.6 / 0.03 + 1 and "of the 101 values" in control["notes"][0]


def test_a_reader_gets_no_paths_fixed_values_or_printed_text(tmp_path, capsys):
    def fail(case, key, name):
        print("called")
        if case == 1:
            raise ValueError("the sides do not meet")
        if case == 2:
            raise ValueError(f"nothing in {tmp_path}")
        return vw.Box() if case == 0 else tmp_path / "missing.obj"

    view = vw.interact(fail, case=range(4), key=ipywidgets.fixed("secret"), name="text")
    control, _ = export(view)
    assert control["failures"] == {
        1: "There is no picture for these values: the sides do not meet.",
        2: "There is no picture for these values.",
        3: "There is no picture for these values.",
    }
    assert control["notes"] == ["Changing name needs Python, which this page does not run."]
    assert "secret" not in json.dumps(control) and capsys.readouterr().out == "called\n"


def test_exporting_leaves_the_view_and_the_users_scene_as_they_were(sent):
    arm, flag = vw.Shape(vw.Box((2, 0.3, 0.3))), vw.Shape(vw.Sphere(0.3))
    scene = vw.Scene(arm, flag)

    def pose(angle):
        arm.rotation = 0, 0, angle
        if angle > 60:
            flag.visible = False
            scene.add(vw.Label("far"))
        if angle == 40:
            arm.material = vw.Material(diffuse="blue")
        if angle == 50 and flag in scene:
            scene.remove(flag)
        return scene

    view = vw.interact(pose, angle=(0, 90, 10), size=SIZE).set(angle=20)
    view.camera.azimuth = 70
    before, tree = view.snapshot().color, str(scene)
    sent.cost(lambda: None)
    sent.clear()
    export(view)
    assert view.values == {"angle": 20} and view.scene is scene and not view.errors
    assert str(scene) == tree and (view.snapshot().color == before).all()
    assert len(sent) <= 1  # The browser was shown none of the states.


def test_a_menu_of_files_names_no_folder(tmp_path):
    files = [shutil.copy(vw.sample("pyramid.obj"), tmp_path / name) for name in ("a.obj", "b.obj")]
    control, _ = export(vw.interact(lambda model: model, model=files))
    assert labels(control) == ["a.obj", "b.obj"]


def sliders_by_label(control):
    found = {control["description"]: control} if control["kind"] == "slider" else {}
    for child in control.get("children", ()):
        found |= sliders_by_label(child)
    return found


def test_only_controls_whose_targets_are_in_every_state_work():
    def build(x):
        return vw.Scene(vw.Shape(vw.Box()).translate(x, 0, 0), clip_planes=[(1, 0, 0, 1)])

    control, _ = export(vw.interact(build, x=range(3), controls=True))
    sliders = sliders_by_label(control["body"])
    assert sliders["azimuth"]["rule"] and sliders["plane 1"]["rule"] is None


def test_a_page_keeps_edits_to_the_scene_around_a_node():
    box = vw.Shape(vw.Box())
    view = vw.interact(lambda x: box.update(translation=(x, 0, 0)), x=range(3))
    view.scene.exposure = 3
    assert page_state_of(view)["_view0:_lighting"]["exposure"] == 3


@pytest.mark.slow
def test_the_lecture_figures_are_short_whole_and_small():
    notebook = nbformat.read(ROOT / "notebooks/figures.ipynb", as_version=4)
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert len(cells) == 13 and not any(cell.outputs for cell in cells)
    namespace = {}
    for cell in cells:
        assert len(cell.source.splitlines()) < 20, cell.id
        exec(cell.source, namespace)

    # This comes after the last cell, which must not have reused a name that a figure needs.
    views = [widget for widget in open_widgets() if isinstance(widget, vw.Interactive)]
    exports = [export(view.update(page_seconds=120)) for view in views]
    assert not any(control["failures"] or control["notes"] for control, _ in exports)
    assert len(exports) == 8 and sum(size for _, size in exports) < 2.5e6
