"""The features that a glTF file can hold."""

from ....animation.animation import Animation
from ....drawlist import features
from ....drawlist.capabilities import (
    DEFORMATION,
    GEOMETRY,
    VERTEX_ATTRIBUTES,
    Capabilities,
    field_features,
    map_features,
)
from ....drawlist.records import EXTENSION_COLUMNS
from ....geometry.mesh import Mesh
from ....scene.materials.material import MAPS, Material, MaterialBase, PhysicalMaterial
from ....scene.materials.texture import Texture
from ....scene.nodes.camera import Camera
from ....scene.nodes.light import Light
from ....scene.nodes.shape import Shape

CAPABILITIES = Capabilities(
    holds=GEOMETRY
    | VERTEX_ATTRIBUTES
    | DEFORMATION
    | {features.HIERARCHY, features.LINES_AND_POINTS, features.VERTEX_ALPHA}
    | field_features(Shape, "cull_back_faces variants")
    | field_features(Mesh, "tangents")
    | {features.MATERIALS, features.PHYSICAL_MATERIALS, features.TRANSPARENCY}
    | field_features(MaterialBase, "name emission lit normal_scale")
    | field_features(MaterialBase, "alpha_mode alpha_cutoff blend_opacity")
    | field_features(Material, "diffuse specular shininess")
    | field_features(PhysicalMaterial, "base_color metallic roughness transmission specular")
    | field_features(PhysicalMaterial, "specular_strength emission_strength occlusion_strength")
    | field_features(PhysicalMaterial, " ".join(column.name for column in EXTENSION_COLUMNS))
    | map_features(" ".join(MAPS))
    | field_features(Texture, "image wrap filter transform coordinates")
    | {features.LIGHTS}
    | field_features(Light, "diffuse intensity position attenuation radius equation")
    | field_features(Light, "spot_direction spot_cutoff spot_exponent beam_width")
    | {features.CAMERAS}
    | field_features(Camera, "eye target up fovy near far projection")
    | {features.ANIMATION}
    | field_features(Animation, "name tracks time playing"),
    # These get no note of their own, since saving scalars or Phong materials gives one.
    omits_silently={features.COLOR_BARS}
    | field_features(Material, "ambient vertex_ambient texture_mode")
    | field_features(Light, "specular"),
)
