"""Users' subclasses can use all of traitlets: defaults, validators, observers and holds."""

import copy

import pytest
import traitlets

import vwnotebook as vw


class Bulb(vw.Light):
    watts = traitlets.Int(40, min=0)

    @traitlets.default("diffuse")
    def _warm(self):
        return "orange"

    def _spot_cutoff_default(self):
        return 30

    @traitlets.validate("spot_exponent")
    def _at_most_ten(self, proposal):
        return min(proposal.value, 10)

    @traitlets.validate("translation")
    def _above_ground(self, proposal):
        if proposal.value[1] < 0:
            raise traitlets.TraitError("a bulb stays above the ground")
        return proposal.value

    @traitlets.observe("watts")
    def _glow(self, change):
        self.on = change.new > 0


def test_defaults_are_converted_and_overridden_by_arguments():
    assert (Bulb().diffuse, Bulb().spot_cutoff) == (vw.Light(diffuse="orange").diffuse, 30)
    assert Bulb(diffuse="red").diffuse == (1, 0, 0, 1)


def test_validators_see_arguments_assignments_and_updates():
    bulb = Bulb(spot_exponent=50)
    assert bulb.spot_exponent == 10
    bulb.spot_exponent = 3
    assert bulb.update(spot_exponent=bulb.spot_exponent * 9).spot_exponent == 10
    for attempt in (
        lambda: Bulb(translation=(0, -1, 0)),
        lambda: bulb.update(on=False, translation=(0, -1, 0)),
        lambda: bulb.update(on=False, watts=-1),
    ):
        with pytest.raises(traitlets.TraitError):
            attempt()
    assert (bulb.on, bulb.translation) == (True, (0, 0, 0))


def test_ordinary_traits_are_passed_by_keyword_observed_and_copied():
    assert not Bulb(watts=0).on
    bulb = Bulb(watts=60)
    clone = bulb.copy()
    clone.watts = 0
    assert (bulb.on, bulb.watts, clone.on) == (True, 60, False)


def test_held_changes_are_announced_once_at_the_end():
    camera = vw.Camera()
    notifications = []
    camera.observe(
        lambda change: notifications.append((change.name, change.old, change.new)), "fovy"
    )
    with camera.hold_trait_notifications():
        camera.fovy = 10
        camera.fovy = 20
        assert (camera.fovy, notifications) == (20, [])
    assert notifications == [("fovy", 45, 20)]


def test_held_fields_need_agree_only_at_the_end():
    ball = vw.Sphere(0.77)  # No other test shares it, so nothing has asked for its faces.
    mesh = ball.mesh.copy()
    box = vw.Box().mesh
    camera = vw.Camera(near=1, far=2)
    view = vw.View(mesh)
    with camera.hold_trait_notifications(), mesh.hold_trait_notifications():
        camera.near = 5
        camera.far = 9
        for name in "positions", "triangles", "normals", "uvs":
            setattr(mesh, name, getattr(box, name))
    assert (camera.near, camera.far) == (5, 9)
    assert len(view.shot().shapes[0].mesh_data.triangles) == 12


def test_held_changes_that_end_in_conflict_are_all_undone():
    camera = vw.Camera(near=1, far=2, name="old")
    notifications = []
    group = vw.Group(camera)
    camera.observe(notifications.append)
    with pytest.raises(traitlets.TraitError, match="near"), camera.hold_trait_notifications():
        camera.update(fovy=10, name="new").translate(1, 0, 0)
        camera.near = 5
    assert (camera.fovy, camera.near, camera.translation, notifications) == (45, 1, (0, 0, 5), [])
    assert group["old"] is camera


def test_a_default_is_overridden_by_a_derived_field():
    class Aside(vw.Camera):
        def _eye_default(self):
            return 3, 0, 0

    assert Aside(distance=10).eye == pytest.approx((10, 0, 0))


def test_a_hold_announces_a_subclasss_traits_and_undoes_what_a_validator_refuses():
    class Small(vw.Sphere):
        @traitlets.validate("radius")
        def _small(self, proposal):
            return [1, 2][int(proposal.value)]  # A larger radius raises IndexError.

    bulb = Bulb()
    with bulb.hold_trait_notifications():
        assert bulb.update(watts=0).on
    assert not bulb.on
    ball = Small()
    with pytest.raises(IndexError), ball.hold_trait_notifications():
        ball.radius = 9
    assert ball.radius == 1


@pytest.mark.parametrize("copier", [vw.Node.copy, copy.copy, copy.deepcopy])
def test_a_copy_keeps_the_observers_of_its_class_but_not_those_of_the_object(copier):
    class Dimmer(vw.Light):
        @traitlets.observe("intensity")
        def _switch(self, change):
            self.on = change.new > 0

    original = Dimmer()
    changes = []
    original.observe(changes.append, ["intensity", "on"])
    clone = copier(original)
    clone.intensity = 0
    assert (clone.on, original.on, changes) == (False, True, [])


@pytest.mark.parametrize("copier", [copy.copy, copy.deepcopy])
@pytest.mark.parametrize("light_class", [vw.Light, Bulb])
def test_a_copy_made_during_a_hold_is_not_held(light_class, copier):
    original = light_class()
    changes = []
    with original.hold_trait_notifications():
        clone = copier(original)
    clone.observe(changes.append, "intensity")
    clone.intensity = 2
    assert [change.new for change in changes] == [2]
