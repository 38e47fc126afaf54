"""What is saved and loaded again gives the same picture, or `save` has said why it does not."""

import numpy as np
import pytest
from formats.mixed_scenes import FEATURES, mixed_scene

import vwnotebook as vw

pytestmark = pytest.mark.usefixtures("plain_look")

SUFFIXES = "glb", "x3d", "obj", "ply", "stl"
# These notes tell of nothing that a picture shows, so they excuse no difference.
HARMLESS_NOTES = (
    *("the hierarchy", "hidden nodes", "Faces of mixed sizes", "Copies are", "_COLOR_0"),
    *("as they stand now", "in comments", "names, materials, colours", "all of the materials"),
)
# These are the features that PLY's constant note about materials accounts for.
BEYOND_COLORS = {
    *("other_kind_of_material", "highlights", "ambient_color", "vertex_ambient", "emission"),
    *("unlit", "alpha_mode", "faded", "texture_mode", "line_and_point_sizes"),
    *("emission_map", "specular_map", "opacity_map", "normal_map"),
}
# These are the features that each format must hold.
GEOMETRY = "stretched mirrored sheared shared hidden copies sheared_copies far_off no_normals"
COLORS = f"{GEOMETRY} mesh_of_positions_only vertex_colors face_colors vertex_alpha black opacity"
COLORS += " colored_copies normal_mode crease_angle shared_mesh_and_material"
MATERIALS = f"{COLORS} cloud lines_among_faces highlights emission emission_map opacity_map"
MAPS = "texture scaled_texture turned_texture second_uvs normal_map specular_map"
FEATURES_BY_FORMAT = {
    "glb": f"{MATERIALS} {MAPS} alpha_mode texture_sampling physical_maps culling draw_mode"
    " morph skin sun faded specular_strength",
    "x3d": f"{MATERIALS} {MAPS} alpha_mode texture_sampling texture_mode sheared_texture"
    " eye_space_texture unlit culling line_and_point_sizes billboard vertex_ambient sun lamp"
    " lamp_with_radius ambient_of_light shadows scene_ambient headlight fog faded",
    "obj": f"{MATERIALS} {MAPS} sheared_texture ambient_color unlit morph skin posed",
    "ply": f"{COLORS} morph skin posed",
    "stl": f"{GEOMETRY} mesh_of_positions_only morph skin posed",
}


def count_different_pixels(scene, loaded, camera, suffix):
    """Compare two scenes' pictures, or for STL, which has only geometry, their depths."""
    if suffix == "stl":
        rays = camera.rays((96, 54))
        before, after = (
            vw.cast_rays(model, *rays).distance.clip(0, 99) for model in (scene, loaded)
        )
        return int((np.abs(before - after) > 1e-3).sum())
    if suffix != "x3d":  # The others have no background, and a view would pick one by the colours.
        scene.background = loaded.background = "#203040"
    before, after = (
        vw.render(model, camera, (96, 54)).color.astype(int) for model in (scene, loaded)
    )
    return int((np.abs(before - after).max(-1) > 3).sum())


def round_trip(folder, suffix, seed, names):
    """Return how many pixels differ after saving and loading, and the notes that could say why."""
    equation = {"glb": "gltf", "x3d": "x3d"}.get(suffix, "opengl")
    scene, camera = mixed_scene(seed, names, physical=suffix == "glb", equation=equation)
    path = folder / f"{seed}.{suffix}"
    notes = vw.save(scene, path)
    loaded = vw.load(path)
    excuses = [note for note in notes if not any(phrase in note for phrase in HARMLESS_NOTES)]
    if suffix == "ply" and BEYOND_COLORS.intersection(names):
        excuses += [note for note in notes if "all of the materials" in note]
    # A loader may add a headlight to a dark model, and says so itself.
    excuses += [note for note in loaded.notes if "The file's lights" in note]
    return count_different_pixels(scene, loaded, camera, suffix), excuses


@pytest.fixture(params=["merged", "instanced"])
def copy_storage(request, monkeypatch):
    if request.param == "instanced":
        monkeypatch.setattr("vwnotebook.formats.export.copies.MAX_MERGED_FOR_PORTABILITY", 0)


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_each_feature_that_a_format_holds_comes_back(tmp_path, suffix):
    failures = {}
    for seed, name in enumerate(FEATURES_BY_FORMAT[suffix].split()):
        pixels, excuses = round_trip(tmp_path, suffix, seed, [name])
        if pixels > 4:
            failures[name] = pixels, excuses
    assert failures == {}


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize(
    "first_seed", [0, *(pytest.param(1000 * i, marks=pytest.mark.slow) for i in range(1, 3))]
)
def test_any_difference_in_a_mixed_scene_has_a_note(tmp_path, suffix, first_seed, copy_storage):
    failures = {}
    compared = 0
    for seed in range(first_seed, first_seed + 40):
        rng = np.random.default_rng(seed)
        # Most are features that the format holds, since one's note could hide another's fault.
        names = [*rng.choice(FEATURES_BY_FORMAT[suffix].split(), 3), rng.choice(list(FEATURES))]
        pixels, excuses = round_trip(tmp_path, suffix, seed, names)
        if excuses:
            continue
        compared += 1
        if pixels > 4:
            failures[seed] = pixels, list(map(str, names))
    assert failures == {}
    assert compared >= 8


@pytest.mark.parametrize("projection", ["perspective", "orthographic"])
@pytest.mark.parametrize("planes", [(None, None), (0.5, None), (None, 30), (2, 9)])
def test_a_cameras_planes_come_back_as_numbers_or_fitted(tmp_path, projection, planes):
    camera = vw.Camera(projection=projection, near=planes[0], far=planes[1])
    path = tmp_path / "a.glb"
    vw.save(vw.Scene(vw.Shape(vw.Box()), camera), path)
    (loaded,) = (node for node, _, _ in vw.load(path).instances() if isinstance(node, vw.Camera))
    assert (loaded.near, loaded.far) == planes
