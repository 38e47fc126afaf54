"""A scene as tables, which are kept up to date by reading again only what changes.

A placement is one appearance of a node in the scene: a node with two parents has two.
"""

from collections.abc import Mapping, Sequence

from ..animation.animation import Animation
from ..animation.track import Track, long_turn_note
from ..cache import Cache
from ..fields import changes
from ..fields.field import fields_of
from ..geometry.mesh import Geometry
from ..geometry.up_axes import TO_Y_UP
from ..scene.graph import links
from ..scene.graph.placements import Placements, is_sequence_frame
from ..scene.materials.texture import Texture
from ..scene.nodes.group import Group, Scene
from ..scene.nodes.light import Light
from ..scene.nodes.node import Node
from ..scene.nodes.shape import Shape, coloring_of, shapes_on_shared_scale
from ..shading.color_mapping import Coloring
from ..transforms import Array
from .animated import AnimationTracker, Edits
from .background import AutomaticBackground
from .classify import ShapeClassifier
from .colorbars import MAX_BARS, Colorbar, find_colorbars
from .columns import Record
from .ground import lowest_animated_height
from .headlight import Headlight, new_headlight
from .lights import ActiveLight, LightSelection, select_lights
from .look import Look
from .notes import TOO_MANY_BARS, GeometryNotes, first_notes, mismatch_notes, unset_uniform_notes
from .placement_tree import PlacementTree, read_placements
from .records import TABLES
from .surroundings import Surroundings
from .tables import Table

_NODE_FIELDS = frozenset(fields_of(Node))
# Only a browser needs these tables' contents, so the code that sends them there refreshes them.
_BROWSER_ONLY_TABLES = ("meshes", "resources")


class DrawList:
    """The placements, shapes, materials and lights of a scene, as tables.

    To keep it up to date, pass each change to `record_change`, and call `update` before reading.
    With `with_hidden` false hidden nodes get no rows, so it misses any that are shown later.
    The frames of a sequence always get rows, since a page plays them.

    With `plain`, the scene's look is ignored, for a renderer that has only the lighting equation.
    What is derived from the tables is cached against the versions of the columns that it reads.
    """

    records: Mapping[str, Record] = TABLES
    """The record of each table. A subclass may have one read its columns in another way."""

    def __init__(
        self,
        scene: Scene,
        headlight: Headlight | None = None,
        *,
        with_hidden: bool = True,
        plain: bool = False,
    ) -> None:
        self.scene = scene
        self.with_hidden = with_hidden
        self._is_plain = plain
        self._headlight = headlight or new_headlight()
        self._owns_headlight = headlight is None
        changes.run_pending_updates()
        with changes.lock:
            self._build()

    def _build(self) -> None:
        """Make all the tables anew from the scene, and forget any recorded changes."""
        self._needs_rebuild = True  # It stays so if this is interrupted.
        self._edits: Edits = {}
        self._edited_children: dict[tuple[Group, Node], None] = {}
        """The (group, child) pairs that were added, removed or reordered, as an ordered set."""
        self._held_rows: dict[str, Array] = {}
        self._frozen_lights: LightSelection | None = None
        self.cache = Cache()
        """Results that depend on all of the tables. Any edit replaces this with an empty cache."""
        self._versioned_cache = Cache()
        """Results that outlast edits, until a column that they depend on changes."""

        self.tables = _new_tables(self.records)
        self.tree = PlacementTree(self.scene, self.tables["nodes"], with_hidden=self.with_hidden)
        (self._headlight_row,) = self.tables["lights"].acquire([self._headlight]).tolist()
        self._geometry_notes = GeometryNotes(self.tables["geometries"])
        self._background = AutomaticBackground(self.tree, self.tables)
        self._classifier = ShapeClassifier(self.tables)

        refreshed_rows = self._refresh_tables()
        self.animated = AnimationTracker(self.tree, self.tables)
        self._classifier.update(refreshed_rows, self.animated.fading_geometries)
        self._has_unlisted_light = not self.with_hidden and _has_light(self.scene)
        self._unanimated_edit_count = 0
        """How many updates have moved or reshaped something that no animation drives."""
        self._needs_rebuild = False
        self._aim_headlight()

    def follows(self, source: object) -> bool:
        """Return whether an object is in the scene, or is used in drawing it."""
        if isinstance(source, Node):  # This is the commonest case while a large scene is made.
            return (
                source in self.tables["nodes"]
                or source is self._headlight
                or source in self.animated.skin_ancestors
            )
        if source in self.animated or any(source in table for table in self.tables.values()):
            return True
        if not isinstance(source, Texture):
            return False
        shaders = filter(None, self.tables["shaders"].objects)
        return any(source is value for shader in shaders for value in shader.uniforms.values())

    def record_change(self, change: changes.Change) -> bool:
        """Queue a change for `update` if it concerns this scene, and return whether it does."""
        with changes.lock:
            if change.source is changes.EVERYTHING:
                self._needs_rebuild = True
                return True
            is_relevant = (
                change.source in self._edits
                or self.follows(change.source)
                or not self.animated.skin_ancestors.isdisjoint(change.children)
            )
            if is_relevant:
                self._edits.setdefault(change.source, set()).update(change.names)
                for child in change.children:
                    self._edited_children[change.source, child] = None
            return is_relevant

    def update(self) -> None:
        """Bring the tables up to date with the changes passed to `record_change`.

        If an interrupt cut the last update short, this replaces the tables with new ones.
        """
        changes.run_pending_updates()
        with changes.lock:
            if self._needs_rebuild:
                self._build()
            if not self._edits:
                return
            self._needs_rebuild = True  # It stays so if this is interrupted.
            edits, edited_children = self._edits, self._edited_children
            self._edits, self._edited_children = {}, {}
            self.cache = Cache()
            self._invalidate_rows(edits)
            if edited_children:
                self.tree.update_children(edited_children)
            refreshed_rows = self._refresh_tables()
            self.animated.update(edits, has_new_structure=bool(edited_children))
            if not all(_is_node_edit(source, names) for source, names in edits.items()):
                self._classifier.update(refreshed_rows, self.animated.fading_geometries)
            if self.animations and any(map(self._is_unanimated_part, edits)):
                self._unanimated_edit_count += 1
            self._needs_rebuild = False
            self._aim_headlight()
        changes.run_outside_lock()  # The headlight may have observers.

    def drawn_coloring(self, shape: Shape) -> Coloring | None:
        """Return how a shape's scalars colour it in this draw list."""
        return coloring_of(shape)

    def shapes_on_scale_of(self, shape: Shape) -> Sequence[Shape]:
        """Return the shapes whose limits together give the colour scale that a shape is on."""
        return shapes_on_shared_scale(shape)

    def hold_resources(self, purpose: str, resources: Sequence[object]) -> None:
        """Keep these arrays and images in the "resources" table, which a browser is sent.

        They replace those of the last call with the same `purpose`, which is any unique name.
        """
        table = self.tables["resources"]
        previous_rows = self._held_rows.get(purpose)
        self._held_rows[purpose] = table.acquire(resources)
        if previous_rows is not None:
            table.release(previous_rows)

    @property
    def held_resource_rows(self) -> list[int]:
        """The rows of the resources that `hold_resources` keeps."""
        return [row for rows in self._held_rows.values() for row in rows.tolist()]

    def placements_in_order(self, *, with_hidden: bool = False) -> tuple[Placements, list[int]]:
        """Return the placements in the order that they are drawn, and the tree's row for each."""

        def read() -> tuple[Placements, list[int]]:
            deformed_shapes = self.animated.deformed_shapes
            return read_placements(self.tree, self.tables, deformed_shapes, with_hidden=with_hidden)

        with changes.lock:
            return read() if with_hidden else self.cache.get("placements", read)

    @property
    def animations(self) -> list[Animation]:
        """The animations of the scene, and of the scenes inside it."""
        return self.animated.animations

    @property
    def look(self) -> Look:
        """The look that the scene is drawn in."""
        if self._is_plain:
            return Look()
        has_light_nodes = len(self.tables["lights"]) > 1 or self._has_unlisted_light
        return Look.of(self.scene, has_light_nodes=has_light_nodes)

    @property
    def max_ground_height(self) -> float | None:
        """The least height that the scene's animations reach, or None if that does not matter.

        The ground lies no higher, so that it stays still under something that jumps.
        """
        if not (self.animations and self.look.ground):
            return None
        with changes.lock:
            playing = [animation.tracks for animation in self.animations if animation.playing]
            return self._versioned_cache.get(
                "ground height",
                lambda: lowest_animated_height(
                    self.placements_in_order()[0], TO_Y_UP[self.scene.up]
                ),
                (self._unanimated_edit_count, playing),
            )

    @property
    def active_lights(self) -> list[ActiveLight]:
        """The lights that shine, with the headlight last if it is among them."""
        return self._light_selection().lights

    def freeze_lights(self) -> None:
        """Keep the lights that shine now, whatever is switched or hidden later."""
        self._frozen_lights = self._light_selection()

    @property
    def colorbars(self) -> list[Colorbar]:
        """The colour bars that are drawn. Shapes whose bars would be alike share one."""
        return self._colorbars_before_limit()[:MAX_BARS]

    @property
    def surroundings(self) -> Surroundings:
        """The background, environment and fog.

        Reading this also puts their images in the "resources" table, so that a browser gets them.
        """
        with changes.lock:
            surroundings = Surroundings.of(
                self.scene,
                self.look,
                has_lights=any(not light.is_headlight for light in self.active_lights),
                has_physical_materials=bool((self.tables["materials"]["physical"] > 0).any()),
                automatic_color=lambda: self._background.color(
                    self.look, lambda: self.placements_in_order()[0]
                ),
            )
            environment = surroundings.environment
            texels = environment.texels if environment else None
            self.hold_resources("surroundings", [surroundings.panorama, texels])
            return surroundings

    @property
    def notes(self) -> list[str]:
        """Sentences that say what cannot be drawn as the scene has it."""
        with changes.lock:
            limit_notes = list(self._light_selection().notes)
            if len(self._colorbars_before_limit()) > MAX_BARS:
                limit_notes.append(TOO_MANY_BARS)
            return [
                *dict.fromkeys(limit_notes + unset_uniform_notes(self.tables)),
                *first_notes(mismatch_notes(self.tables, self.animated.deformed_shapes)),
                *first_notes(self._geometry_notes),
                *first_notes(map(long_turn_note, self.animated.long_turns)),
            ]

    def _aim_headlight(self) -> None:
        """Move the headlight to where the look has it, and read its row again."""
        if self._headlight.aim(self.look, quietly=self._owns_headlight):
            self.tables["lights"].invalidate(self._headlight)
            self.tables["lights"].refresh()

    def _is_unanimated_part(self, source: object) -> bool:
        """Return whether an object gives the scene its shape, and is no track's target."""
        gives_shape = isinstance(source, Group | Shape | Geometry | Track)
        is_frame = isinstance(source, Group) and is_sequence_frame(source)
        return gives_shape and not is_frame and source not in self.animated.targets

    def _invalidate_rows(self, edits: Edits) -> None:
        """Mark the rows that these edits may have changed, so that they are read again."""
        for source, names in edits.items():
            if _is_node_edit(source, names):
                self.tables["nodes"].invalidate(source)
            else:
                for table in self.tables.values():
                    table.invalidate(source)

        # The colours of a shape's scalars, and the sizes of its points, depend on its mesh too.
        if any(isinstance(source, Geometry) for source in edits):
            shapes = self.tables["shapes"]
            for shape in shapes.objects_with("has_scalars") + shapes.objects_with(
                "has_point_style"
            ):
                if shape.geometry in edits:
                    shapes.invalidate(shape)

    def _refresh_tables(self) -> dict[str, list[int]]:
        """Read the stale rows of each table again. Returns those rows, by table."""
        refreshed_rows = {
            name: table.refresh()
            for name, table in self.tables.items()
            if name not in _BROWSER_ONLY_TABLES
        }
        self._geometry_notes.update(refreshed_rows["geometries"])
        return refreshed_rows

    def _light_selection(self) -> LightSelection:
        """Return the frozen lights if there are any, or else those that shine now."""
        if self._frozen_lights is not None:
            return self._frozen_lights
        with changes.lock:
            mode = self.scene.headlight
            switches = self.tables["lights"].version("on", "scoped", "shadows")
            return self._versioned_cache.get(
                "lights",
                lambda: select_lights(self.tree, self.tables, mode, self._headlight_row),
                (self._visibility_version(), switches, mode),
            )

    def _colorbars_before_limit(self) -> list[Colorbar]:
        """Return the colour bars to draw, and one more if the scene has too many."""
        with changes.lock:
            colorings = self.tables["shapes"].version("coloring", "has_colorbar")
            return self._versioned_cache.get(
                "colour bars",
                lambda: find_colorbars(self.tree, self.tables),
                (self._visibility_version(), colorings),
            )

    def _visibility_version(self) -> int:
        """Return a count that rises whenever a placement comes, goes, shows or hides."""
        return self.tree.turnover + self.tables["nodes"].version("visible")


def _new_tables(records: Mapping[str, Record]) -> dict[str, Table]:
    """Return an empty table for each name in `records` but "placements", which is a tree."""
    tables: dict[str, Table] = {}
    # Each table is given only the later ones. A reference cycle would delay the freeing of a
    # dropped scene, whose groups would then still count as their children's parents.
    for name in reversed([name for name in records if name != "placements"]):
        tables = {name: Table(records[name], tables)} | tables
    return tables


def _has_light(scene: Scene) -> bool:
    """Return whether there is a Light anywhere in a scene, even a hidden one."""
    return any(isinstance(node, Light) for node in links.descendants(scene))


def _is_node_edit(source: object, names: set[str]) -> bool:
    """Return whether an edit is only of fields that every node has, such as its transform."""
    return isinstance(source, Node) and names <= _NODE_FIELDS
