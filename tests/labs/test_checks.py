import numpy as np
import pytest

import vwnotebook as vw
from vwnotebook import labs, pipeline

Y = (0, 1, 0)


def make_box(size=2, name="box"):
    return vw.Shape(vw.Box(size), name=name)


def fails_with(message):
    return pytest.raises(labs.CheckFailed, match=message)


def test_rests_on_floor_measures_in_the_world_and_draws_the_gap():
    car = make_box(name="car").translate(0, 0.42, 0)
    lift = vw.Group(car).translate(0, 1, 0)
    with fails_with("^car floats 0.42 above the floor$") as failure:
        labs.rests_on_floor(car)
    assert failure.value.picture.size == (420, 280)
    lift.translate(0, -0.42, 0)
    labs.rests_on_floor(car)
    with fails_with("sinks 3 below"):
        labs.rests_on_floor(car, floor=3)


def test_larger_than_compares_heights_or_sides():
    house = make_box(6, "house")
    car = make_box((9, 1, 2), "car")
    labs.larger_than(house, car, times=5)
    with fails_with("house is 6 across and car is 9"):
        labs.larger_than(house, car, by="side")


@pytest.mark.parametrize(
    ("other", "problem"),
    [
        (make_box(1, "b").translate(0, 1.5, 0), None),
        (make_box(2, "b").translate(2, 0, 0), None),
        (
            make_box((4, 1, 0.2), "b").translate(1.5, 0, 1.5).rotate(45, Y),
            None,
        ),  # Only the bounds cross.
        (make_box(2, "b").translate(1, 0, 0), "cut into"),
        (make_box((9, 0.1, 0.1), "b"), "cut into"),
        (make_box(2, "b"), "inside"),
        (make_box(0.5, "b"), "b is inside box"),
    ],
)
def test_overlap_goes_by_the_surfaces(other, problem):
    for pair in [(make_box(), other), (other, make_box())]:
        if problem:
            with fails_with(problem):
                labs.does_not_overlap(*pair)
        else:
            assert labs.does_not_overlap(*pair) is None


@pytest.mark.parametrize(
    ("position_at", "problem"),
    [
        (lambda t: (5 * np.cos(t), 0, 5 * np.sin(t)), None),
        (lambda t: (9 * np.sin(t / 2) + 1, 0, 4 * np.cos(t / 2)), None),
        (lambda t: (np.cos(t) + 5, 0, np.sin(t)), "should go all the way"),
        (lambda t: (5 * np.cos(40 * t), 0, 5 * np.sin(40 * t)), "should move smoothly"),
    ],
)
def test_circles_takes_any_smooth_loop(position_at, problem):
    car = make_box(1, "car")
    house = make_box(name="house")
    view = vw.Viewer(vw.Scene(car, house))
    view.on_frame(lambda time, dt: car.update(translation=position_at(time)))
    if problem:
        with fails_with(problem):
            labs.circles(view, car, house, 15)
    else:
        assert labs.circles(view, car, house, 15) is None


def test_moves_on_key_takes_steps_and_held_keys_alike():
    node = make_box()
    view = vw.Viewer(node)

    @view.on_key("a")
    def step_left(event):
        node.translate(-1, 0, 0)

    @view.on_frame
    def slide_right(time, dt):
        if "d" in view.held:
            node.translate(dt, 0, 0)

    labs.moves_on_key(view, node, "a", (-1, 0, 0))
    labs.moves_on_key(view, node, "d", (1, 0, 0))
    with fails_with("should move it along"):
        labs.moves_on_key(view, node, "a", (1, 0, 0))
    with fails_with("pressing w does not move box"):
        labs.moves_on_key(view, node, "w")


@pytest.mark.parametrize(
    ("position", "problem"),
    [
        ((0, 0, 9), "behind the camera"),
        ((-9, 0, 0), "beyond the left"),
        ((0, 0, -3), "behind something"),
        ((0, 2, 0), "cut off at the top"),
    ],
)
def test_is_in_view_says_why_not(position, problem):
    wall = make_box(name="wall")
    node = make_box(1).translate(*position)
    view = vw.Viewer(vw.Scene(wall, node), vw.Camera(), size=(80, 60))
    labs.is_in_view(view, wall, wholly=True)
    with fails_with(problem):
        labs.is_in_view(view, node, wholly=True)


def test_agrees_reports_the_call_and_refuses_to_be_handed_the_reference():
    def turn(degrees, axis):
        return vw.transforms.rotation(degrees, axis)

    labs.agrees(lambda x: (x, [2 * x]), lambda x: [x, (x + x,)], [(1,), (2.5,)])
    with fails_with(r"abs\(-2\) gave 2, and should give -2"):
        labs.agrees(abs, float, [(1,), (-2,)])
    with fails_with("raised ZeroDivisionError"):
        labs.agrees(lambda x: 1 / x, float, [(0,)])
    with fails_with("write your own"):
        labs.agrees(turn, vw.transforms.rotation, [(90, Y)])


def test_resembles_forgives_a_pixel_and_not_a_missing_subject():
    def draw_line(*ends):
        return pipeline.Framebuffer(200, 200).plot(pipeline.dda_line(*ends))

    labs.resembles(draw_line(10, 11, 40, 31), draw_line(10, 10, 40, 30))
    with fails_with("100% of what is drawn differs"):
        labs.resembles(pipeline.Framebuffer(200, 200), draw_line(10, 10, 40, 30))


def test_a_function_cannot_change_what_the_reference_gets():
    def change_rows(rows):
        rows[0][0] += 1
        return rows

    with pytest.raises(AssertionError, match="should give"):
        labs.agrees(change_rows, lambda rows: rows, [([[1, 2]],)])


@pytest.mark.parametrize(
    ("found", "expected", "message"),
    [
        (
            [(0, 0, 0)],
            (0, 0, 0),
            "it is an array of the shape (1, 3), and should be a list of 3 numbers",
        ),
        ([2.0], 2, "it is a list of 1 number, and should be a single number"),
        (([[1, 2]], 3), ([1, 2], 3), "its item 0 is an array of the shape (1, 2)"),
        (([1, 2], 3, 4), ([1, 2], 3), "The length of it is 3, and should be 2"),
        ([0] * 11 + [5], [0] * 12, "At [11] it has 5, and should have 0"),
        (10004.0, 10001.0, "To more digits, it has 10004, and should have 10001"),
    ],
)
def test_a_difference_that_is_hard_to_see_is_pointed_out(found, expected, message):
    with pytest.raises(labs.CheckFailed) as failure:
        labs.close_to(found, expected, "the answer")
    assert message in str(failure.value)
    with pytest.raises(labs.CheckFailed) as failure:
        labs.agrees(lambda: found, [expected].pop, [()])
    assert message in str(failure.value)


def in_disc(points):
    return (points**2).sum(axis=1) < 1


def disc_points(rng, count, power):
    radius, angle = rng.random(count) ** power, rng.uniform(0, 2 * np.pi, count)
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])


@pytest.mark.parametrize("count", [1000, 100_000])
def test_samples_of_the_right_density_pass_with_every_seed(count):
    for seed in range(20):
        rng = np.random.default_rng(seed)
        labs.has_density(disc_points(rng, count, 1 / 2), in_disc, [(-1, -1), (1, 1)], "the points")
        labs.has_density(3 * rng.random(count) ** (1 / 3), lambda x: x**2, (0, 3), "the numbers")


def test_samples_of_another_density_are_told_where_they_differ():
    rng = np.random.default_rng(0)
    square = [(-1, -1), (1, 1)]
    biased = rng.random(100_000)
    biased[:1000] = rng.uniform(0.5, 0.6, 1000)  # This is a tenth more, over a tenth of the range.
    for samples, density, bounds, message in [
        (disc_points(rng, 100_000, 0.55), in_disc, square, "% of the samples are in the box from"),
        (biased, lambda x: 1, (0, 1), "between 0.5 and"),
        (2 * disc_points(rng, 1000, 1 / 2), in_disc, square, "should all be in the box"),
        (np.full((1000, 2), np.nan), in_disc, square, "include (nan, nan)"),
        (np.zeros((2, 1000)), in_disc, square, "should have the shape (n, 2)"),
        (np.zeros((9, 2)), in_disc, square, "1000 are needed"),
        (None, in_disc, square, "should have the shape"),
    ]:
        with pytest.raises(labs.CheckFailed) as failure:
            labs.has_density(samples, density, bounds, "the samples")
        assert message in str(failure.value)


def test_two_shapes_are_compared_with_no_remark_on_their_own_shapes():
    with pytest.raises(labs.CheckFailed, match=r"^the shape is \(\), and should be \(3,\)$"):
        labs.close_to(np.shape(1.5), [3], "the shape")
