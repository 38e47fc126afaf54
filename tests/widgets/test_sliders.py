"""The controls of a panel write their fields, and follow them."""

import time

import ipywidgets
import numpy as np
import pytest

import vwnotebook as vw
from vwnotebook.widgets.sync.sender import sender


def test_camera_sliders_go_both_ways():
    camera = vw.Camera()
    panel = vw.sliders(camera)
    assert isinstance(panel["azimuth"], ipywidgets.FloatSlider)
    panel["azimuth"].value = 90
    assert camera.eye == pytest.approx((5, 0, 0))
    camera.eye = (0, 3, 3)
    assert (panel["azimuth"].value, panel["elevation"].value) == pytest.approx((0, 45))
    panel["reset"].click()
    assert camera.eye == (0, 0, 5)


def test_a_range_widens_rather_than_clamps():
    camera = vw.Camera()
    panel = vw.sliders(camera)
    for distance in 123456.789, 1e-4:
        camera.distance = distance
        assert panel["distance"].value == camera.distance == distance


def test_a_late_echo_from_the_browser_does_not_move_the_camera_but_a_user_does():
    camera = vw.Camera()
    sent = []
    slider = vw.sliders(camera)["azimuth"]
    for azimuth in 10, 20, 30:
        camera.azimuth = azimuth
        sent.append(slider.get_state("value")["value"])
    slider.set_state({"value": np.nextafter(sent[0], 0) if slider.step is None else sent[2]})
    assert camera.azimuth == 30
    for value in sent[2] - 10, sent[2], sent[2] - 20, sent[2]:  # Arrow keys give these.
        slider.set_state({"value": value})
        assert camera.azimuth == pytest.approx(value)


def test_near_and_far_stay_fitted_until_moved_and_cannot_cross():
    camera = vw.Camera()
    panel = vw.sliders(camera)
    camera.distance = 7
    assert camera.near is camera.far is None
    panel["far"].value = 4
    panel["near"].value = 6
    assert (camera.near, camera.far, panel["fit far"].value) == (None, 4, False)
    assert panel["near"].value < 4
    panel["fit far"].value = True
    assert camera.far is None


@pytest.mark.parametrize(
    ("target", "label", "value", "name", "expected"),
    [
        (vw.Light(), "on", False, "on", False),
        (vw.Light(), "diffuse", "#ff0000", "diffuse", (1, 0, 0, 1)),
        (vw.Light(), "position x", 1.5, "position", (1.5, 0, 1, 0)),
        (vw.Light(), "directional", False, "position", (0, 0, 4, 1)),
        (vw.Light(), "spot cutoff", 20, "spot_cutoff", 20),
        (vw.Light(), "linear", 0.5, "attenuation", (1, 0.5, 0)),
        (vw.Material(diffuse=(1, 1, 1, 0.5)), "diffuse", "#0000ff", "diffuse", (0, 0, 1, 0.5)),
        (vw.Material(), "opacity", 0.25, "diffuse", (0.8, 0.8, 0.8, 0.25)),
        (vw.Cylinder(), "top radius", 0.5, "top_radius", 0.5),
        (vw.Sphere(), "slices", 5, "slices", 5),
        (vw.Box(), "size y", 3, "size", (2, 3, 2)),
        (vw.Node(), "rotation y", 120, "rotation", (0, 120, 0)),
        (vw.shaders.toon(), "bands", 5, "uniforms", vw.shaders.toon(5).uniforms),
    ],
)
def test_each_control_writes_its_field_and_follows_it(target, label, value, name, expected):
    control = vw.sliders(target)[label]
    shown = control.value
    before = getattr(target, name)
    if name == "uniforms":
        before = dict(before)

    control.value = value
    assert getattr(target, name) == expected
    setattr(target, name, before)
    assert control.value == shown


@pytest.mark.parametrize("size", [0.001, 5000])
def test_ranges_suit_the_scene(size):
    scene = vw.Scene(vw.Shape(vw.Box(size)), vw.Light(position=(0, size, 0), name="lamp"))
    assert 2 * size < vw.sliders(scene["lamp"])["position x"].max < 5 * size


def test_fields_can_be_chosen():
    assert (
        repr(vw.sliders(vw.Camera(), "fovy", "eye")) == "Panel(field of view, eye x, eye y, eye z)"
    )
    with pytest.raises(ValueError, match="did you mean 'fovy'"):
        vw.sliders(vw.Camera(), "fov")


def test_a_slider_shows_an_observers_correction_of_its_own_move():
    camera = vw.Camera()
    camera.observe(lambda _: camera.azimuth > 90.01 and camera.update(azimuth=90), "azimuth")
    slider = vw.sliders(camera)["azimuth"]
    slider.set_state({"value": 150})
    assert (slider.value, camera.azimuth) == pytest.approx((90, 90))


@pytest.mark.skipif(not ipywidgets.FloatSlider.step.allow_none, reason="ipywidgets 7 has no echoes")
def test_a_move_that_crosses_an_update_is_not_overtaken_and_is_sent_again(monkeypatch):
    slider = vw.sliders(vw.Camera())["azimuth"]
    sent = []
    monkeypatch.setattr(slider, "_send", lambda message, buffers=None: sent.append(message))

    def updates():
        sender.flush()
        return [message["state"]["value"] for message in sent if message["method"] == "update"]

    with sender.locked():
        for value in 10, 20:
            slider.show_value(value)
            first, *_ = updates()
        slider.show_value(30)  # This value has yet to leave.
        slider.set_state({"value": 70})
        assert updates() == pytest.approx([10, 20])
        slider.set_state({"value": first})  # The browser took those after its own move.
        assert updates() == pytest.approx([10, 20, 70])


def test_moving_one_limit_leaves_the_other_following_the_values():
    shape = vw.Shape(vw.Box(), scalars=range(6), limits=(0, None))
    panel = vw.sliders(shape, "limits")
    assert panel["high"].value == pytest.approx(5)
    panel["low"].value = 2
    assert shape.limits == (2, None)


def test_the_sliders_of_limits_follow_the_scalars_and_the_meshs_data():
    mesh = vw.Mesh([(0, 0, 0), (1, 0, 0), (0, 1, 0)], [(0, 1, 2)], data={"heat": [1, 2, 3]})
    shape = vw.Shape(mesh, scalars="heat")
    panel = vw.sliders(shape, "limits")

    def state():
        return [(panel[end].min, panel[end].value, panel[end].max) for end in ("low", "high")]

    mesh.data = {"heat": [100, 150, 200]}
    assert state() == [(100, 100, 200), (100, 200, 200)]
    shape.scalars = [-0.3, -0.2, -0.1]
    assert state() == [(-0.3, -0.3, -0.1), (-0.3, -0.1, -0.1)]
    assert shape.limits is None
    shape.update(limits=(-1, None), scalars=[4, 5, 6])
    assert state() == [(-1, -1, 6), (4, 6, 6)]
    assert shape.limits == (-1, None)


def shown_planes(panel):
    return panel["near"].value, panel["far"].value


def eventually_shows(panel, planes):
    """Wait for a panel to show these planes, since edits reach it at a limited rate."""
    deadline = time.monotonic() + 10
    while shown_planes(panel) != pytest.approx(planes) and time.monotonic() < deadline:
        sender.flush()
        vw.hosts.current().catch_up()
    return shown_planes(panel) == pytest.approx(planes)


@pytest.mark.parametrize("projection", ["perspective", "orthographic"])
def test_fitted_planes_are_those_of_the_view_that_has_the_camera(projection):
    camera = vw.Camera(eye=(4, 2, 5), projection=projection)
    box = vw.Shape(vw.Box())
    panel = vw.sliders(camera)
    view = vw.Viewer(box, camera)
    for change in (
        lambda: None,
        lambda: camera.update(azimuth=0, target=(1, 0, 0)),
        lambda: box.scale(1, 1, 2),
        lambda: view.update(scene=vw.Sphere(0.1)),
        lambda: camera.update(near=1),
    ):
        change()
        assert eventually_shows(panel, (view.shot().near, view.shot().far))
    matrix_before = view.shot().projection_matrix
    panel["fit far"].value = False
    assert camera.far is not None
    assert view.shot().projection_matrix == pytest.approx(matrix_before)


def test_reading_the_fitted_planes_does_not_frame_a_scene_that_is_half_built():
    view = vw.show(vw.Scene(), controls=True)
    box = vw.Shape(vw.Box())
    with sender.locked():
        view.scene.add(box)
        view.near_and_far()
        box.translate(100, 0, 0)
    assert view.click(320, 240).node is box
    assert view.camera.near is view.camera.far is None


def test_with_no_view_fitted_planes_are_those_for_the_cameras_scene():
    camera = vw.Camera()
    scene = vw.Scene(vw.Shape(vw.Box()), vw.Group(camera).scale(3))
    panel = vw.sliders(camera)
    render_view = vw.View(scene, camera).shot()
    assert shown_planes(panel) == pytest.approx((render_view.near, render_view.far))


def test_a_refusal_goes_when_a_field_that_it_names_changes_and_soon_after_any_other(monkeypatch):
    camera = vw.Camera(far=4)
    panel = vw.sliders(camera)
    heading = panel.children[0]
    panel["near"].value = 6
    assert heading.value == "near (6) must be less than far (4)"
    camera.far = 5
    assert heading.value == ""

    panel["near"].value = 6
    monkeypatch.setattr("vwnotebook.widgets.controls.heading._MIN_ERROR_SECONDS", 1000)
    host = vw.hosts.current()
    call_later = host.call_later
    distant_jobs = []

    def intercept_distant_jobs(seconds, job):
        if seconds > 100:
            distant_jobs.append(job)
        else:
            call_later(seconds, job)

    monkeypatch.setattr(host, "call_later", intercept_distant_jobs)
    for azimuth in 1, 2:  # An animation does this, and must leave time to read the error.
        camera.azimuth = azimuth
        assert heading.value == "near (6) must be less than far (5)"
    (expire,) = distant_jobs
    expire()
    assert heading.value == ""


@pytest.mark.parametrize(
    ("target_class", "label", "name"),
    [(vw.Camera, "azimuth", "azimuth"), (vw.Sphere, "slices", "slices")],
)
def test_the_held_back_end_of_a_move_does_not_undo_what_came_after_it(target_class, label, name):
    target = target_class()
    slider = vw.sliders(target)[label]
    slider.set_state({"value": 10})
    slider.end_drag(20)
    assert getattr(target, name) == 20
    setattr(target, name, 30)
    slider.set_state({"value": 20})  # ipywidgets held this back until the kernel was idle.
    assert getattr(target, name) == 30
    slider.set_state({"value": 20})
    slider.end_drag(20)
    assert getattr(target, name) == 20


def test_reset_goes_to_where_each_camera_was_when_the_view_first_had_it():
    first, second = vw.Camera(eye=(0, 0, 5)), vw.Camera(eye=(7, 0, 0))
    view = vw.View(vw.Scene(vw.Shape(vw.Box()), first, second))
    for camera in first, second:
        view.camera = camera
        view.camera.update(elevation=40, fovy=20)
    for camera, eye in (first, (0, 0, 5)), (second, (7, 0, 0)):
        view.camera = camera
        view.reset_camera()
        assert (view.camera.eye, view.camera.fovy) == (eye, 45)


def light_panel(view):
    (panel,) = view._container.children[1].children[-1].children
    return panel


def test_switching_the_headlight_leaves_the_scene_on_auto():
    view = vw.show(vw.Box(), controls=True)
    for is_on in False, True:
        light_panel(view)["on"].value = is_on
        assert (view.headlight.on, view.scene.headlight) == (is_on, "auto")


def test_only_the_last_light_to_go_off_changes_the_scenes_headlight():
    first, second = vw.Light(name="first"), vw.Light(name="second")
    view = vw.show(vw.Scene(vw.Shape(vw.Box()), first, second), controls=True)
    switch = light_panel(view)["on"]
    switch.value = False
    assert view.scene.headlight == "auto"
    switch.value = True
    second.on = False
    switch.value = False
    assert view.scene.headlight is False


def test_a_folded_control_is_still_found_by_its_label():
    view = vw.show(vw.Box(), controls=True)
    light_panel(view)["linear"].value = 0.5
    assert view.headlight.attenuation == (1, 0.5, 0)


def test_a_menu_shows_none_as_auto():
    scene = vw.Scene(ground="grid")
    menu = vw.sliders(scene, "ground")["ground"]
    menu.label = "auto"
    assert scene.ground is None and menu.label == "auto"
    scene.ground = False
    assert menu.label == "off"
