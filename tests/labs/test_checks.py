import numpy as np
import pytest

import vwnotebook as vw
from vwnotebook import labs, pipeline

Y = (0, 1, 0)


def box(size=2, name="box"):
    return vw.Shape(vw.Box(size), name=name)


def fails(message):
    return pytest.raises(labs.CheckFailed, match=message)


def test_rests_on_floor_measures_in_the_world_and_draws_the_gap():
    car = box(name="car").translate(0, 0.42, 0)
    lift = vw.Group(car).translate(0, 1, 0)
    with fails("^car floats 0.42 above the floor$") as failure:
        labs.rests_on_floor(car)
    assert failure.value.picture.size == (420, 280)
    lift.translate(0, -0.42, 0)
    labs.rests_on_floor(car)
    with fails("sinks 3 below"):
        labs.rests_on_floor(car, floor=3)


def test_larger_than():
    house, car = box(6, "house"), box((9, 1, 2), "car")
    labs.larger_than(house, car, times=5)
    with fails("house is 6 across and car is 9"):
        labs.larger_than(house, car, by="side")


@pytest.mark.parametrize(
    ("other", "problem"),
    [
        (box(1, "b").translate(0, 1.5, 0), None),
        (box(2, "b").translate(2, 0, 0), None),
        (box((4, 1, 0.2), "b").translate(1.5, 0, 1.5).rotate(45, Y), None),  # only the boxes cross
        (box(2, "b").translate(1, 0, 0), "cut into"),
        (box((9, 0.1, 0.1), "b"), "cut into"),
        (box(2, "b"), "inside"),
        (box(0.5, "b"), "b is inside box"),
    ],
)
def test_overlap_goes_by_the_surfaces(other, problem):
    for pair in (box(), other), (other, box()):
        if problem:
            with fails(problem):
                labs.does_not_overlap(*pair)
        else:
            assert labs.does_not_overlap(*pair) is None


@pytest.mark.parametrize(
    ("place", "problem"),
    [
        (lambda t: (5 * np.cos(t), 0, 5 * np.sin(t)), None),
        (lambda t: (9 * np.sin(t / 2) + 1, 0, 4 * np.cos(t / 2)), None),
        (lambda t: (np.cos(t) + 5, 0, np.sin(t)), "should go all the way"),
        (lambda t: (5 * np.cos(40 * t), 0, 5 * np.sin(40 * t)), "should move smoothly"),
    ],
)
def test_circles_takes_any_smooth_loop(place, problem):
    car, house = box(1, "car"), box(name="house")
    view = vw.Viewer(vw.Scene(car, house))
    view.on_frame(lambda time, dt: car.update(translation=place(time)))
    if problem:
        with fails(problem):
            labs.circles(view, car, house, 15)
    else:
        assert labs.circles(view, car, house, 15) is None


def test_moves_on_key_takes_steps_and_held_keys_alike():
    node = box()
    view = vw.Viewer(node)
    view.on_key("a")(lambda event: node.translate(-1, 0, 0))
    view.on_frame(lambda time, dt: node.translate(dt * ("d" in view.held), 0, 0))
    labs.moves_on_key(view, node, "a", (-1, 0, 0))
    labs.moves_on_key(view, node, "d", (1, 0, 0))
    with fails("should move it along"):
        labs.moves_on_key(view, node, "a", (1, 0, 0))
    with fails("pressing w does not move box"):
        labs.moves_on_key(view, node, "w")


@pytest.mark.parametrize(
    ("at", "problem"),
    [
        ((0, 0, 9), "behind the camera"),
        ((-9, 0, 0), "beyond the left"),
        ((0, 0, -3), "behind something"),
        ((0, 2, 0), "cut off at the top"),
    ],
)
def test_is_in_view_says_why_not(at, problem):
    wall, node = box(name="wall"), box(1).translate(*at)
    view = vw.Viewer(vw.Scene(wall, node), vw.Camera(), size=(80, 60))
    labs.is_in_view(view, wall, wholly=True)
    with fails(problem):
        labs.is_in_view(view, node, wholly=True)


def test_agrees_reports_the_call_and_refuses_to_be_handed_the_reference():
    def turn(degrees, axis):
        return vw.transforms.rotation(degrees, axis)

    labs.agrees(lambda x: (x, [2 * x]), lambda x: [x, (x + x,)], [(1,), (2.5,)])
    with fails(r"abs\(-2\) gave 2, and should give -2"):
        labs.agrees(abs, float, [(1,), (-2,)])
    with fails("raised ZeroDivisionError"):
        labs.agrees(lambda x: 1 / x, float, [(0,)])
    with fails("write your own"):
        labs.agrees(turn, vw.transforms.rotation, [(90, Y)])


def test_resembles_forgives_a_pixel_and_not_a_missing_subject():
    def picture(*line):
        return pipeline.Framebuffer(200, 200).plot(pipeline.dda_line(*line))

    labs.resembles(picture(10, 11, 40, 31), picture(10, 10, 40, 30))
    with fails("100% of what is drawn differs"):
        labs.resembles(pipeline.Framebuffer(200, 200), picture(10, 10, 40, 30))


def test_a_function_cannot_change_what_the_reference_gets():
    def spoils(rows):
        rows[0][0] += 1
        return rows

    with pytest.raises(AssertionError, match="should give"):
        labs.agrees(spoils, lambda rows: rows, [([[1, 2]],)])
