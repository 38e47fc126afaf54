"""A scene as tables, kept up to date at the cost of what changes."""

import itertools
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ..animation.animation import Animation
from ..animation.track import long_turn_note
from ..fields import changes
from ..fields.field import Many, fields_of
from ..fields.values import Color
from ..geometry.mesh import Geometry, mesh_data_of, notes_of
from ..geometry.point_clouds import stray_points_note
from ..scene.graph import links
from ..scene.graph.placements import Placements
from ..scene.materials.shader import compiled
from ..scene.materials.texture import Texture
from ..scene.nodes.group import Scene
from ..scene.nodes.light import Light
from ..scene.nodes.node import Node, unlisted
from ..scene.nodes.shape import Shape, coloring_of, scalars_note
from ..scene.nodes.skinning import skin_misfit
from ..transforms import Array
from .colorbars import MAX_BARS, Colorbar
from .defaults import backdrop
from .flattening import flattened
from .placement_tree import PlacementTree
from .records import MAX_LIGHTS, SHADOWS, TABLES
from .surroundings import Surroundings
from .tables import Table

TOO_MANY_LIGHTS = f"Only the first {MAX_LIGHTS} lights that are on shine."
_TOO_MANY_BARS = f"Only {MAX_BARS} colour bars fit. Shapes with the same `limits` share one."
_OF_NODES = frozenset(fields_of(Node))
_MOVES = _OF_NODES - {"visible"}
_SWITCHES = frozenset(("children", "visible", "on", "scoped", "headlight", "shadows"))
_LOOKS = frozenset(("geometry", "material", "texture", "colors", "color"))


class ActiveLight(NamedTuple):
    """A light that shines, by its rows. The headlight has no placement, as it is at the eye."""

    light: int
    placement: int
    scope: int  # the placement below which it lights everything
    shadows: bool = False


class DrawList:
    """Whoever wants it to follow its scene passes on each change to `note`, and calls `update`.

    With `with_hidden` false it has nothing of hidden nodes, so cannot follow their showing.
    """

    def __init__(
        self, scene: Scene, headlight: Light | None = None, *, with_hidden: bool = True
    ) -> None:
        self.scene, self._headlight = scene, headlight or new_headlight()
        self.with_hidden = with_hidden
        changes.settle()
        with changes.lock:
            self._build()

    def _build(self) -> None:
        self._moving: set[object] = set()
        self._torn = True  # until this ends, which an interrupt may keep it from
        self.tables: dict[str, Table] = {}
        # Each knows only the later ones. A cycle would keep a dropped scene's groups as parents.
        for name in reversed([name for name in TABLES if name != "placements"]):
            self.tables = {name: Table(TABLES[name], self.tables)} | self.tables
        self._touched: dict[Any, set[str]] = {}
        self._reviews: dict[tuple[Any, Any], None] = {}
        self.derived: dict[str, Any] = {}
        """What has been worked out from the tables. Any change replaces it."""
        self._backdrop: Color | None = None
        self._since_backdrop = 0
        self._held: dict[str, Array] = {}
        self._edits: dict[Any, set[str]] = {}
        self._skin_carriers: set[Node] = set()
        self.rigged: dict[Shape, None] = {}
        """The shapes that have a skin or morph weights."""
        self.tree = PlacementTree(self.scene, self.tables["nodes"], with_hidden=self.with_hidden)
        (self._headlight_row,) = self.tables["lights"].take([self._headlight]).tolist()
        self._with_scalars: dict[Shape, None] = {}
        self._geometry_notes: dict[Geometry, list[str]] = {}
        self._bars: list[Colorbar] | None = None
        self._refresh()
        self._choose_lights()
        self._find_animations()
        self._find_skin_carriers()
        self._torn = False

    def follows(self, source: object) -> bool:
        """Whether an object is in the scene, or is drawn with."""
        if isinstance(source, Node):  # the commonest, while a large scene is being made
            return (
                source in self.tables["nodes"]
                or source is self._headlight
                or source in self._skin_carriers
            )
        if source in self._moving or any(source in table for table in self.tables.values()):
            return True
        shaders = filter(None, self.tables["shaders"].things) if isinstance(source, Texture) else ()
        return any(source is value for shader in shaders for value in shader.uniforms.values())

    def hold(self, purpose: str, resources: Sequence[Any]) -> None:
        """Give these rows among the resources, in place of the last that were for this purpose."""
        table, before = self.tables["resources"], self._held.get(purpose)
        self._held[purpose] = table.take(resources)
        if before is not None:
            table.drop(before)

    def take_edits(self) -> dict[Any, set[str]]:
        """What has changed since the last call, other than places, if anything can move."""
        edits, self._edits = self._edits, {}
        return edits

    def note(self, change: changes.Change) -> bool:
        """Remember a change, at a constant cost. Returns whether it concerns this scene."""
        with changes.lock:
            if change.source is changes.EVERYTHING:
                self._torn = True
            elif (
                change.source in self._touched
                or self.follows(change.source)
                or not self._skin_carriers.isdisjoint(change.children)
            ):
                self._touched.setdefault(change.source, set()).update(change.names)
                for child in change.children:
                    self._reviews[change.source, child] = None
            else:
                return False
        return True

    def update(self) -> None:
        """Bring the tables up to date with what was noted. After an interrupt they are new ones."""
        changes.settle()
        with changes.lock:
            if self._torn:
                self._build()
            if not self._touched:
                return
            self._torn, self.derived, was_rigged = True, {}, bool(self.rigged)
            touched, reviews, self._touched, self._reviews = self._touched, self._reviews, {}, {}
            for source, names in touched.items():
                self._since_backdrop += not _LOOKS.isdisjoint(names)
                only_placed = isinstance(source, Node) and names <= _OF_NODES
                for table in [self.tables["nodes"]] if only_placed else self.tables.values():
                    table.touch(source)
            if any(isinstance(source, Geometry) for source in touched):
                for shape in (s for s in self._with_scalars if s.geometry in touched):
                    self.tables["shapes"].touch(shape)
            if reviews or not all(names <= _MOVES for names in touched.values()):
                self._bars = None
            self._since_backdrop += self.tree.review(reviews) if reviews else 0
            self._refresh()
            if any(not _SWITCHES.isdisjoint(names) for names in touched.values()):
                self._choose_lights()
            could_move = bool(self.animations or was_rigged)
            if reviews or any(
                not names.isdisjoint(("animations", "tracks", "values"))
                for names in touched.values()
            ):
                self._find_animations()
            for source, names in (
                touched.items() if could_move or self.animations or self.rigged else ()
            ):
                if not names <= _MOVES | {"time"} or source in self._skin_carriers:
                    self._edits.setdefault(source, set()).update(names)
            if (was_rigged or self.rigged) and not all(n <= _MOVES for n in touched.values()):
                self._find_skin_carriers()
            self._torn = False

    def _fitting_backdrop(self) -> Color:
        """It is picked again once an eighth of the scene has changed."""
        if self._backdrop is None or 8 * self._since_backdrop > len(self.tables["shapes"]):
            self._backdrop, self._since_backdrop = backdrop(self.flattened()[0]), 0
        return self._backdrop

    @property
    def surroundings(self) -> Surroundings:
        """The background, environment and fog. Their images have rows among the resources."""
        with changes.lock:
            found = Surroundings.of(
                self.scene,
                has_lights=any(one.placement >= 0 for one in self.active_lights),
                is_physical=bool((self.tables["materials"]["physical"] > 0).any()),
                backdrop=self._fitting_backdrop,
            )
            images = found.panorama, found.environment and found.environment.texels
            self.hold("surroundings", images)
            return found

    @property
    def notes(self) -> list[str]:
        """What it cannot draw as the scene has it."""
        lacks = (made.lack(shape) for shape, made in self.reading_data())
        misfits = filter(
            None, [*map(scalars_note, self._with_scalars), *map(skin_misfit, self.rigged), *lacks]
        )
        excesses = self._excesses + [_TOO_MANY_BARS] * (len(self._wanted_bars()) > MAX_BARS)
        shaders = filter(None, map(compiled, self.tables["shaders"].things))
        excesses += [made.unset_note for made in shaders if made.unset]
        of_geometries = dict.fromkeys(itertools.chain(*self._geometry_notes.values()))
        return [
            *dict.fromkeys(excesses),
            *itertools.islice(misfits, 3),
            *itertools.islice(of_geometries, 3),
            *self._turn_notes,
        ]

    def reading_data(self) -> list[tuple[Shape, Any]]:
        """The shapes whose shaders read `mesh.data`, with what those are compiled to."""
        made = dict(enumerate(map(compiled, self.tables["shaders"].things)))
        wanted = [row for row, one in made.items() if one and one.program.attributes]
        shapes = self.tables["shapes"]
        rows = np.flatnonzero(np.isin(shapes["shader"], wanted)).tolist() if wanted else []
        return [
            (shapes.things[r], made[int(shapes["shader"][r])]) for r in rows if shapes.things[r]
        ]

    @property
    def colorbars(self) -> list[Colorbar]:
        """The first few of the visible shapes'. Those that say the same share one."""
        return self._wanted_bars()[:MAX_BARS]

    def _wanted_bars(self) -> list[Colorbar]:
        """With one more, if there are too many."""
        with changes.lock:
            if self._bars is None:
                found: dict[object, Colorbar] = {}
                for shape in (s for s in self._with_scalars if s.colorbar is not False):
                    if len(found) <= MAX_BARS and (c := coloring_of(shape)):
                        key = c.title, c.low, c.high, id(c.colormap)
                        if key not in found and self._is_shown(shape):
                            found[key] = Colorbar.of(c)
                self._bars = list(found.values())
            return self._bars

    def _is_shown(self, shape: Shape) -> bool:
        tree, nodes = self.tree, self.tables["nodes"]
        rows = np.flatnonzero(tree["node"] == nodes.find([shape])[0]).tolist()
        return any(nodes["visible"][tree["node"][tree.lineage(row)]].all() for row in rows)

    def flattened(self, *, with_hidden: bool = False) -> tuple[Placements, list[int]]:
        """The visible placements in the order that they are drawn, and the row of each."""
        with changes.lock:
            if with_hidden:
                return flattened(self.tree, self.tables, self.rigged, with_hidden=True)
            if "flattened" not in self.derived:
                self.derived["flattened"] = flattened(self.tree, self.tables, self.rigged)
            found: tuple[Placements, list[int]] = self.derived["flattened"]
            return found

    def _refresh(self) -> None:
        self.tables["nodes"].refresh()
        shapes = self.tables["shapes"]
        if stale := shapes.stale:
            given = (many := Many(stale)).each("scalars")
            self._with_scalars |= {s: None for s, one in zip(stale, given) if one is not None}
            rigs = (many.each("skin"), many.each("morph_weights"))
            if any(map(any, rigs)):
                self.rigged |= {s: None for s in stale if s.skin or s.morph_weights}
        self.rigged = {s: None for s in self.rigged if s in shapes and (s.skin or s.morph_weights)}
        self._with_scalars = {
            s: None for s in self._with_scalars if s in shapes and s.scalars is not None
        }
        # Only what sends the surfaces needs their arrays as rows.
        for name in (name for name in self.tables if name not in ("surfaces", "resources")):
            if name == "geometries":
                self._refresh_geometry_notes()
            self.tables[name].refresh()

    def _refresh_geometry_notes(self) -> None:
        geometries = self.tables["geometries"]
        for geometry in geometries.stale:
            self._geometry_notes.pop(geometry, None)
            stray_points = stray_points_note(mesh_data_of(geometry))
            if notes := notes_of(geometry) + ([stray_points] if stray_points else []):
                self._geometry_notes[geometry] = notes
        self._geometry_notes = {g: n for g, n in self._geometry_notes.items() if g in geometries}

    def _find_skin_carriers(self) -> None:
        """Find the nodes that move a skin which has joints outside the scene.

        They are its joints, its shapes and all above those. The kernel poses such a skin.
        """
        skins = {shape.skin for shape in self.rigged if shape.skin}
        nodes = self.tables["nodes"]
        outer = {skin for skin in skins if not all(joint in nodes for joint in skin.joints)}
        joints = [joint for skin in outer for joint in skin.joints]
        shapes = [shape for shape in self.rigged if shape.skin in outer]
        self._skin_carriers = set(links.ancestors(*joints, *shapes))

    def _find_animations(self) -> None:
        found = (one for scene in self.tree.scenes.values() for one in scene.animations)
        self.animations: list[Animation] = list(dict.fromkeys(found))
        """Those of the scene, and of the scenes inside it."""
        tracks = [track for one in self.animations for track in one.tracks]
        self._turn_notes = [*dict.fromkeys(filter(None, map(long_turn_note, tracks)))][:3]
        self._moving = {
            *self.animations,
            *tracks,
        }

    def _choose_lights(self) -> None:
        """The first that are on and visible; and the headlight, if asked for or if none are."""
        tree, visible = self.tree, self.tables["nodes"]["visible"]
        found = []
        for row, light in tree.lights.items():
            if light.on and visible[tree["node"][line := tree.lineage(row)]].all():
                own = int(self.tables["nodes"]["light"][tree["node"][row]])
                scope = line[-2] if light.scoped else 0
                found.append(
                    (tree["rank"][line].tolist(), ActiveLight(own, row, scope, light.shadows))
                )
        self._excesses = [TOO_MANY_LIGHTS] * (len(found) > MAX_LIGHTS)
        self.active_lights = [one for _, one in sorted(found)[:MAX_LIGHTS]]
        for i in [i for i, one in enumerate(self.active_lights) if one.shadows][
            SHADOWS["lights"] :
        ]:
            self.active_lights[i] = self.active_lights[i]._replace(shadows=False)
            self._excesses.append(
                f"Only the first {SHADOWS['lights']} lights with shadows have them."
            )
        wanted = self.scene.headlight is True or (self.scene.headlight == "auto" and not found)
        if wanted and self._headlight.on:
            self.active_lights.append(ActiveLight(self._headlight_row, -1, 0))


def new_headlight() -> Light:
    """A light along the line of sight, in eye coordinates."""
    return unlisted(Light(name="headlight"))
