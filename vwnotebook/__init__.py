"""A live 3D scene in a Jupyter cell.

import vwnotebook as vw
vw.show(vw.sample("car.obj"), controls=True)
"""

import importlib
from typing import TYPE_CHECKING, Any

from . import helpers, shaders, transforms
from .animation.animation import Animation
from .animation.track import Track
from .formats.errors import LoadError
from .formats.registry import register_loader, sample
from .frame import Frame
from .geometry.isosurface import Isosurface
from .geometry.mesh import Mesh
from .geometry.primitives import Box, Cone, Cylinder, Plane, Sphere
from .geometry.text import Text
from .loading.load import load
from .scene.graph.messages import Message
from .scene.materials.material import Material, PhysicalMaterial
from .scene.materials.shader import Shader
from .scene.materials.texture import Texture
from .scene.nodes.billboard import Billboard
from .scene.nodes.camera import Camera
from .scene.nodes.copies import Arrows, Copies
from .scene.nodes.group import Group, Scene
from .scene.nodes.label import Label
from .scene.nodes.light import Light
from .scene.nodes.node import Node, nodes
from .scene.nodes.polyline import Polyline
from .scene.nodes.shape import Shape
from .scene.nodes.skin import Skin
from .scene.nodes.splats import Splats
from .sequence import Sequence
from .shading.fog import Fog

# isort: split
# This comes last, so that the name `render` is the function and not the subpackage.
from .api import cast_rays, describe, render, save

if TYPE_CHECKING:
    from . import labs, pipeline
    from .formats.libraries.from_trimesh import from_trimesh
    from .formats.libraries.to_trimesh import to_trimesh
    from .formats.obj.tables import read_obj
    from .view.view import View
    from .widgets.controls.sliders import sliders
    from .widgets.display_setting import set_display
    from .widgets.figure import Figure
    from .widgets.interact.decorator import interact
    from .widgets.interact.interactive import Interactive
    from .widgets.pages import to_html
    from .widgets.pythreejs.mirror import to_pythreejs
    from .widgets.show import show
    from .widgets.tools.editor import ShaderEditor
    from .widgets.tools.explorer import Explorer
    from .widgets.tools.frustum_view import FrustumView
    from .widgets.tools.software_view import SoftwareView
    from .widgets.viewer import Viewer

__version__ = "0.3.0"

# Each of these names is imported from its module on first use, so that a script which only loads
# and renders needs neither Jupyter nor trimesh, and a first view comes sooner.
_LAZY_NAMES = {
    "Explorer": "widgets.tools.explorer",
    "Figure": "widgets.figure",
    "FrustumView": "widgets.tools.frustum_view",
    "Interactive": "widgets.interact.interactive",
    "ShaderEditor": "widgets.tools.editor",
    "SoftwareView": "widgets.tools.software_view",
    "View": "view.view",
    "Viewer": "widgets.viewer",
    "from_trimesh": "formats.libraries.from_trimesh",
    "read_obj": "formats.obj.tables",
    "set_display": "widgets.display_setting",
    "interact": "widgets.interact.decorator",
    "show": "widgets.show",
    "sliders": "widgets.controls.sliders",
    "to_html": "widgets.pages",
    "to_pythreejs": "widgets.pythreejs.mirror",
    "to_trimesh": "formats.libraries.to_trimesh",
}

__all__ = [
    "Animation",
    "Arrows",
    "Billboard",
    "Box",
    "Camera",
    "Cone",
    "Copies",
    "Cylinder",
    "Explorer",
    "Figure",
    "Fog",
    "Frame",
    "FrustumView",
    "Group",
    "Interactive",
    "Isosurface",
    "Label",
    "Light",
    "LoadError",
    "Material",
    "Mesh",
    "Message",
    "Node",
    "PhysicalMaterial",
    "Plane",
    "Polyline",
    "Scene",
    "Sequence",
    "Shader",
    "ShaderEditor",
    "Shape",
    "Skin",
    "SoftwareView",
    "Sphere",
    "Splats",
    "Text",
    "Texture",
    "Track",
    "View",
    "Viewer",
    "cast_rays",
    "describe",
    "from_trimesh",
    "helpers",
    "interact",
    "labs",
    "load",
    "nodes",
    "pipeline",
    "read_obj",
    "register_loader",
    "render",
    "sample",
    "save",
    "set_display",
    "shaders",
    "show",
    "sliders",
    "to_html",
    "to_pythreejs",
    "to_trimesh",
    "transforms",
]


def __getattr__(name: str) -> Any:
    """Import a public name on its first use."""
    if name in ("labs", "pipeline"):
        return importlib.import_module(f".{name}", __name__)
    if name in _LAZY_NAMES:
        return getattr(importlib.import_module(f".{_LAZY_NAMES[name]}", __name__), name)
    raise AttributeError(f"module 'vwnotebook' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
