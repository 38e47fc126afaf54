"""The studio and paper looks in a browser, compared with NumPy's."""

import look_scenes
import numpy as np
import pytest
from browser.harness import SIZE, in_chromium
from browser.lab import pixels, wait_until
from measures import agreement
from random_scenes import random_scene

import vwnotebook as vw


@pytest.fixture(scope="module")
def harness(browser):
    with in_chromium(browser) as harness:
        yield harness


@pytest.mark.parametrize("build_scene", look_scenes.ALL)
def test_a_look_is_as_in_numpy(harness, build_scene):
    harness.check(build_scene())


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_random_scenes_are_as_in_numpy_in_the_studio(harness, seed):
    scene, camera = random_scene(seed)
    harness.check(scene.update(look="studio", ground="grid"), camera, picks=6)


@pytest.mark.parametrize("projection", ["perspective", "orthographic"])
@pytest.mark.parametrize("field", ["ambient_occlusion", "ground"])
def test_occlusion_and_the_ground_are_as_strong_as_in_numpy(harness, field, projection):
    view = vw.View(look_scenes.corner(), size=SIZE)
    view.camera.update(projection=projection, viewport=(0.1, 0.2, 0.8, 0.8))

    def pictures():
        return np.array([harness.show(view).picture, view.snapshot().color], int)

    with_it = pictures()
    view.scene.update(**{field: False})
    in_browser, in_numpy = (pictures() - with_it).max(-1)
    assert in_numpy.max() > 25
    assert in_browser.sum() == pytest.approx(in_numpy.sum(), rel=0.1)
    assert np.corrcoef(in_browser.ravel(), in_numpy.ravel())[0, 1] > 0.95


def test_a_live_view_follows_each_change_of_its_look(notebook):
    canvas = notebook.show(
        """
        import look_scenes
        scene = look_scenes.corner()
        view = vw.show(scene, size=(200, 150)); view
        """
    )
    for change in [
        "pass",
        "scene['post'].translate(0, -1, 0)",
        "scene.look = 'paper'",
        "scene.ground = 'grid'",
        "view.headlight.position = 1, 0, 0.2, 0",
        "scene.look = 'auto'; scene.add(vw.Light(name='lamp', on=False))",
        "scene.remove('lamp')",
        "scene['ball'].color = 'gold'",
        "scene.up = '-z'",
    ]:
        notebook.execute(change)
        expected = notebook.snapshot(antialias=True)
        wait_until(lambda expected=expected: agreement(pixels(canvas), expected, 5) > 0.975)
