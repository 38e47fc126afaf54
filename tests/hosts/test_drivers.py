"""Pictures and picks on other WebGL drivers. They need Firefox, WebKitWebDriver, Mesa and Xvfb."""

import edge_case_scenes
import pytest
from browser import drivers
from random_scenes import random_scene

FIRST_SEEDS = {"Mesa": 100, "Firefox": 200, "WebKit": 300}


@pytest.fixture(scope="module", params=FIRST_SEEDS)
def driver(request):
    """Run a test once for each driver's name."""
    return request.param


@pytest.fixture(scope="module")
def harness(driver, request, tmp_path_factory):
    """Open the harness on the driver."""
    if driver == "Mesa":
        harness_context = drivers.on_mesa(request.getfixturevalue("browser"))
    else:
        open_harness = drivers.in_firefox if driver == "Firefox" else drivers.in_webkit
        harness_context = open_harness(tmp_path_factory.mktemp(driver))
    with harness_context as harness:
        yield harness


@pytest.mark.parametrize("number", range(2))
def test_random_scenes_look_and_pick_as_in_numpy(harness, driver, number):
    harness.check(*random_scene(FIRST_SEEDS[driver] + number), picks=12)


@pytest.mark.parametrize(
    "build_scene",
    [
        edge_case_scenes.translucent_solids,
        edge_case_scenes.four_cube_shadow_maps,
        edge_case_scenes.large_points,
        edge_case_scenes.three_million_indices,
    ],
)
def test_edge_case_scenes_look_as_in_numpy(harness, build_scene):
    harness.check(*build_scene())


def test_picks_go_through_holes(harness):
    harness.check(*edge_case_scenes.holes(), picks=40)


def test_a_wide_table_is_reduced_only_on_a_phone(harness, driver):
    message = "reduced to 4096 × 5" if driver == "Mesa" else None
    harness.check(*edge_case_scenes.wide_table(5000), message=message)
