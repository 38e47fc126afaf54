"""The features that the pythreejs mirror can show."""

from ...drawlist import features
from ...drawlist.capabilities import (
    DEFORMATION,
    GEOMETRY,
    VERTEX_ATTRIBUTES,
    Capabilities,
    field_features,
    map_features,
)
from ...scene.materials.material import MAPS, Material, MaterialBase, PhysicalMaterial
from ...scene.materials.texture import Texture
from ...scene.nodes.billboard import Billboard
from ...scene.nodes.group import Scene
from ...scene.nodes.light import Light
from ...scene.nodes.shape import Shape

_OTHER_MAPS = [*map(features.map_feature, MAPS), *field_features(Texture, "transform coordinates")]
_PHYSICAL_LIGHTING = (
    {features.PHYSICAL_MATERIALS}
    | field_features(PhysicalMaterial, "metallic roughness transmission specular")
    | field_features(PhysicalMaterial, "specular_strength emission_strength")
    | field_features(Scene, "environment exposure tone_mapping headlight_lux")
)

CAPABILITIES = Capabilities(
    holds=GEOMETRY
    | VERTEX_ATTRIBUTES
    | DEFORMATION
    | {features.HIERARCHY, features.HIDDEN_NODES, features.LINES_AND_POINTS}
    | field_features(Shape, "back_material cull_back_faces point_size")
    | field_features(Shape, "edges edge_angle isolines")
    | {features.MATERIALS, features.TRANSPARENCY}
    | field_features(MaterialBase, "name emission lit alpha_mode alpha_cutoff blend_opacity")
    | field_features(Material, "diffuse specular shininess")
    | field_features(PhysicalMaterial, "base_color")
    | map_features("color")
    | field_features(Texture, "image wrap filter")
    | {features.LIGHTS}
    | field_features(Light, "ambient diffuse intensity position")
    | field_features(Light, "spot_direction spot_cutoff spot_exponent beam_width")
    | {features.BILLBOARDS}
    | field_features(Billboard, "axis")
    | field_features(Scene, "ambient background headlight up"),
    # Cameras, lights that are off and mesh data are not drawn anyway. The rest are details of
    # lighting, in which three.js always differs.
    omits_silently={features.CAMERAS, features.LIGHTS_THAT_ARE_OFF, features.MESH_DATA}
    | field_features(Shape, "casts_shadow")
    | field_features(Material, "ambient vertex_ambient texture_mode")
    | field_features(Light, "specular equation"),
    descriptions=dict.fromkeys(_OTHER_MAPS, "maps other than a plain colour texture")
    | dict.fromkeys(_PHYSICAL_LIGHTING, "physical lighting")
    | {
        "Light.shadows": "shadows",
        "Scene.fog": "fog",
        "Scene.clip_planes": "clipping planes",
        "Shape.line_width": "wide lines",
        "Shape.outline": "outlines",
        "Shape.shader": "custom shaders",
        features.ANIMATION: "the playing of animations",
        features.TRANSPARENT_BACKGROUND: "transparent background",
        features.VERTEX_ALPHA: "vertex alpha",
    },
)
