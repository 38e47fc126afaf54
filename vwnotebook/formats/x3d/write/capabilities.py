"""The features that an X3D file can hold."""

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
from ....scene.materials.material import Material, MaterialBase, PhysicalMaterial
from ....scene.materials.texture import Texture
from ....scene.nodes.billboard import Billboard
from ....scene.nodes.camera import Camera
from ....scene.nodes.group import Scene
from ....scene.nodes.light import Light
from ....scene.nodes.shape import Shape

CAPABILITIES = Capabilities(
    holds=GEOMETRY
    | VERTEX_ATTRIBUTES
    | DEFORMATION
    | {features.HIERARCHY, features.HIDDEN_NODES, features.LINES_AND_POINTS, features.VERTEX_ALPHA}
    | {features.OTHER_FRAMES}  # They are hidden nodes, and a note says that they do not play.
    | field_features(Shape, "back_material casts_shadow cull_back_faces line_width point_size")
    | {features.MATERIALS, features.PHYSICAL_MATERIALS, features.TRANSPARENCY}
    | field_features(MaterialBase, "name emission lit normal_scale")
    | field_features(MaterialBase, "alpha_mode alpha_cutoff blend_opacity")
    | field_features(Material, "ambient diffuse specular shininess vertex_ambient texture_mode")
    | field_features(PhysicalMaterial, "base_color metallic roughness occlusion_strength")
    | map_features("color opacity normal emission specular metallic roughness occlusion")
    | field_features(Texture, "image wrap filter transform coordinates")
    | {features.LIGHTS, features.LIGHTS_THAT_ARE_OFF}
    | field_features(Light, "ambient diffuse specular intensity shadows scoped equation")
    | field_features(Light, "position attenuation radius")
    | field_features(Light, "spot_direction spot_cutoff spot_exponent beam_width")
    | {features.CAMERAS}
    | field_features(Camera, "eye target up fovy widen projection")
    | {features.BILLBOARDS}
    | field_features(Billboard, "axis")
    | {features.PANORAMAS}
    | field_features(Scene, "ambient background headlight fog environment")
    | {features.ANIMATION}
    | field_features(Animation, "name tracks time playing loop speed triggers"),
    # These get no note of their own, since saving scalars or physical materials gives one.
    omits_silently={features.COLOR_BARS} | field_features(Scene, "headlight_lux"),
)
