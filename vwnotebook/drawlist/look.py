"""A scene's look, with each "auto" and None resolved."""

from typing import NamedTuple

from ..scene.nodes.group import Scene


class Look(NamedTuple):
    """What is added to the plain lighting equation. The default adds nothing."""

    name: str = "plain"
    """The look's name: "plain", "studio" or "paper"."""
    ambient_occlusion: bool = False
    ground: str | None = None
    """What shows of the ground: "shadow", "grid", or None for nothing."""
    caps: bool = False
    """Whether closed solids are capped where a clipping plane cuts them."""
    cuts_cells: bool = False
    """Whether the cut through solid cells is drawn."""

    @classmethod
    def of(cls, scene: Scene, *, has_light_nodes: bool) -> "Look":
        """Resolve a scene's settings. `has_light_nodes` counts even Lights that are off."""
        name = scene.look
        if name == "auto":
            sets_its_lighting = has_light_nodes or scene.headlight != "auto"
            name = "plain" if sets_its_lighting else "studio"

        is_studio = name != "plain"
        occlusion, ground = scene.ambient_occlusion, scene.ground
        if occlusion is None:
            occlusion = is_studio
        if ground is None:
            ground = "shadow" if is_studio else False
        return cls(
            name,
            occlusion,
            ground if isinstance(ground, str) else None,
            caps=is_studio if scene.caps is None else scene.caps,
            cuts_cells=scene.caps is not False,
        )

    @property
    def is_studio(self) -> bool:
        """Whether shapes get the studio's lighting, which they do in the paper look too."""
        return self.name != "plain"

    @property
    def has_occlusion_pass(self) -> bool:
        """Whether surfaces get ambient occlusion, or points get depth shading."""
        return self.ambient_occlusion or self.is_studio
