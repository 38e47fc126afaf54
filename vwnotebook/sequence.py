"""`Sequence`, the node that shows one of its frames at a time."""

import functools
import itertools
import operator
import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Self

import numpy as np

from .animation.animation import Animation, last_pose_number, sequence_of
from .animation.track import SequenceTrack
from .fields import changes, values
from .fields.controls import Control
from .fields.field import Conflict, Field, describe, fields_of
from .fields.values import FieldValues, UserValue
from .geometry.mesh import share_equal_arrays
from .loading.load import load
from .outputs import PathLike
from .scene.graph import links
from .scene.graph.drawable import Drawable
from .scene.graph.node_types import AnyNode, CopiesById
from .scene.nodes.color_scales import ColorScale, shared_scales
from .scene.nodes.group import Group, Scene
from .scene.nodes.node import Node, unregister
from .scene.nodes.shape import SHARED_SCALE, Shape, own_coloring_of, share_scale
from .scene_arguments import (
    KEYWORDS,
    MESH_KEYWORDS,
    SCENE_SETTINGS,
    check_keywords,
    convert_to_nodes,
    is_list_of_items,
    scene_of,
    sources_of,
)

MAX_FRAMES = 10_000

# A frame starts this share of its length early, so that a rounded time cannot fall just before it.
FRAME_HEAD_START = 0.01
_FIELDS_THAT_KEEP_SCALES = {*fields_of(Node), SHARED_SCALE}


class SequenceFrame(Group):
    """The parent of one frame. The sequence hides this, and leaves the user's own node as it is."""

    def __init__(self, node: Node, number: int) -> None:
        super().__init__(node, name=f"frame {number}", visible=False)
        self._number = number

    def drawable(self) -> Drawable:
        return Drawable(frame_number=self._number)


class Sequence(Scene):
    """A node that shows one of its frames at a time, and plays them on a view's timeline.

        Sequence([(positions, faces) for positions in steps], fps=24)
        Sequence(sorted(Path("results").glob("*.vtu")), scalars="pressure")

    Scalars have colour limits that span all the frames. `sequence[3]` is a frame's node.

    Parameters
    ----------
    frames : iterable
        From 1 to 10,000 frames. Each is one thing that `show` takes, or a (positions, faces) pair,
        and their faces may differ. None is an empty frame. All are read now, and arrays that
        repeat are held once.
    fps : float, default 10
        The frames that play in each second.
    root : path, optional
        The folder under which a model's side files may be read, as for `load`.
    **fields
        Any of the attributes below, or keywords as for `show`, which apply to every frame.
    """

    index = Field(
        0,
        values.Count(-MAX_FRAMES, MAX_FRAMES - 1),
        "The frame that is shown, counted from 0, or back from -1 for the last. Assigning it moves "
        "the timeline there.",
        Control(lambda sequence, _index, _sphere: (0, len(sequence.frames) - 1)),
    )
    fps = Field(
        10,
        values.Between(0.01, 1000),
        "The frames that play in each second.",
        Control((1, 60), shown_by_default=False),
    )

    _frames: tuple[SequenceFrame, ...] = ()
    _shown_frame: SequenceFrame | None = None
    _pose_number = 0
    """The `last_pose_number` of the animation when `index` last changed."""
    _scales: dict[Shape, ColorScale]
    _watched: frozenset[object] = frozenset()
    """The nodes and geometries whose changes may alter the scales."""
    _UNCOPIED_ATTRIBUTES = (
        *Scene._UNCOPIED_ATTRIBUTES,
        *("_frames", "_shown_frame", "_scales", "_watched"),
    )

    def __init__(
        self,
        frames: Iterable[object],
        fps: float | None = None,
        *,
        root: PathLike | None = None,
        **fields: UserValue,
    ) -> None:
        check_keywords("Sequence", fields, [*fields_of(Sequence), "root"])
        mesh_fields = {name: fields.pop(name) for name in MESH_KEYWORDS & fields.keys()}
        style = {name: fields.pop(name) for name in KEYWORDS & fields.keys()}
        if fps is not None:
            fields["fps"] = fps
        nodes = _read_frames(frames, mesh_fields, root)

        wrappers = [unregister(SequenceFrame(node, number)) for number, node in enumerate(nodes)]
        self._frames = tuple(wrappers)
        super().__init__(*wrappers, **_settings_of(nodes) | fields)
        track = SequenceTrack(self, "index", *self._keyframes(), "step")
        self.animations = [Animation(track, name=self.name)]
        scene_of([self], style)
        self._start_listening()
        if self.index:
            self._move_timeline()

    @property
    def frames(self) -> tuple[AnyNode, ...]:
        """The node of each frame."""
        changes.finish_copies(self)
        return tuple(node for frame in self._frames for node in frame)

    @property
    def animation(self) -> Any:
        """The Animation that plays the frames, with its `playing`, `loop` and `speed`."""
        return next((clip for clip in self.animations if sequence_of(clip) is self), None)

    def drawable(self) -> Drawable:
        """Return a Drawable that says which frame is shown."""
        return Drawable(shown_frame=self.index)

    def remove(self, *children: Node | str) -> Self:
        """Take out nodes that were added beside the frames. A frame itself cannot be removed."""
        nodes = [self[child] if isinstance(child, str) else child for child in children]
        if not {*self._frames, *self.frames}.isdisjoint(nodes):
            raise ValueError(f"the frames of {describe(self)} are fixed; make another Sequence")
        return super().remove(*nodes)

    def __copy__(self) -> Self:
        return self.copy(self.name)  # Two sequences cannot share the groups that they hide.

    def __getitem__(self, key: str | int) -> AnyNode:
        return (
            super().__getitem__(key) if isinstance(key, str) else self.frames[operator.index(key)]
        )

    def __repr__(self) -> str:
        return (
            f"{describe(self)}: {len(self.frames):,} frames at {self.fps:g} fps, index {self.index}"
        )

    def __setstate__(self, state: FieldValues) -> None:
        super().__setstate__(state)
        changes.after_copying(self, self._start_listening)

    def _copy(self, copies: CopiesById) -> Self:
        changes.finish_copies(self)
        duplicate = super()._copy(copies)
        changes.after_copying(duplicate, duplicate._start_listening)
        return duplicate

    def _commit(self, values: Any) -> None:
        changes.finish_copies(self)
        super()._commit(values)

    def _store(self, fields: FieldValues) -> None:
        count = len(self._frames)
        if count and "index" in fields:
            if not -count <= fields["index"] < count:
                raise Conflict(
                    f"{describe(self)}: index cannot be {fields['index']}: "
                    f"expected a whole number from 0 to {count - 1}"
                )
            fields = fields | {"index": fields["index"] % count}
        super()._store(fields)

    def _keyframes(self) -> tuple[Any, Any]:
        """Return the times and values of the track. The last key only ends the last frame."""
        numbers = np.arange(len(self._frames) + 1)
        starts = numbers.astype(float)
        starts[1:-1] -= FRAME_HEAD_START
        return starts / self.fps, numbers.clip(max=len(self._frames) - 1)

    def _start_listening(self) -> None:
        """Find the frames, bring them up to date, and follow changes from now on."""
        self._frames = tuple(child for child in self if isinstance(child, SequenceFrame))
        self._shown_frame = next((frame for frame in self._frames if frame.visible), None)
        self._scales = {}
        self._show_frame()
        self._update_scales()
        changes.listen(self._on_change)

    def _on_change(self, change: changes.Change) -> None:
        if change.source in self._watched and not _FIELDS_THAT_KEEP_SCALES.issuperset(change.names):
            changes.defer(self._update_scales)
        if change.source is not self:
            return
        if "index" in change.names:
            self._show_frame()
        if self.animation is None:
            return

        if "fps" in change.names:
            times, _ = self._keyframes()
            self.animation.tracks[0].times = times
        is_played = last_pose_number(self.animation) not in (0, self._pose_number)
        self._pose_number = last_pose_number(self.animation)
        if "fps" in change.names or ("index" in change.names and not is_played):
            self._move_timeline()

    def _move_timeline(self) -> None:
        self.animation.time = self.index / self.fps

    def _show_frame(self) -> None:
        """Show the frame that `index` names, and hide the one that was shown."""
        frame = self._frames[self.index]
        if frame is self._shown_frame:
            return
        if self._shown_frame is not None:
            self._shown_frame.visible = False
        frame.visible = True
        self._shown_frame = frame

    def _update_scales(self) -> None:
        """Put the scalars of all the frames on scales that span them."""
        nodes_by_frame = [list(links.descendants(frame)) for frame in self._frames]
        colorings_by_frame = [
            {
                node: coloring
                for node in nodes
                if isinstance(node, Shape) and (coloring := own_coloring_of(node))
            }
            for nodes in nodes_by_frame
        ]
        nodes = [node for nodes in nodes_by_frame for node in nodes]
        geometries = [node.geometry for node in nodes if isinstance(node, Shape)]
        self._watched = frozenset([*nodes, *geometries])

        old_scales = self._scales
        scales = shared_scales(colorings_by_frame)
        self._scales = {}
        for shape, scale in scales.items():
            first = scale.shapes[0]
            if first not in self._scales:
                scale = _with_first_title(scale)
                self._scales[first] = old_scales[first] if old_scales.get(first) == scale else scale
            self._scales[shape] = self._scales[first]
        for shape in old_scales | self._scales:
            if self._scales.get(shape) is not old_scales.get(shape):
                share_scale(shape, self._scales.get(shape))


def _with_first_title(scale: ColorScale) -> ColorScale:
    """Give a scale the title of its first shape, since one bar serves all the frames."""
    coloring = own_coloring_of(scale.shapes[0])
    return scale if coloring is None else replace(scale, title=coloring.title)


def _read_frames(
    frames: Iterable[object], mesh_fields: FieldValues, root: PathLike | None
) -> list[Node]:
    """Return a node for each frame. Its meshes share what is equal with the frame before."""
    if not is_list_of_items(frames):
        hint = "; for files, give sorted(glob(pattern))" if isinstance(frames, str) else ""
        raise TypeError(
            "a Sequence takes a list with one thing for each frame, "
            f"not a {type(frames).__name__}{hint}"
        )
    load_file = functools.partial(load, root=root)
    nodes: list[Node] = []
    for number, frame in enumerate(frames):
        if number == MAX_FRAMES:
            raise ValueError(f"a Sequence takes up to {MAX_FRAMES:,} frames")
        try:
            sources = [unregister(Group())] if frame is None else sources_of(frame)
            (node,) = convert_to_nodes(sources, mesh_fields, load_file)
        except (TypeError, ValueError) as error:
            error.add_note(f"This is frame {number} of the Sequence.")
            raise
        if nodes:
            for shape, earlier in zip(_shapes_of(node), _shapes_of(nodes[-1])):
                share_equal_arrays(shape.mesh, earlier.mesh)
        nodes.append(node)
    if not nodes:
        raise ValueError("a Sequence needs at least one frame")
    return nodes


def _shapes_of(node: Node) -> list[Shape]:
    return [below for below in links.descendants(node) if isinstance(below, Shape)]


def _settings_of(nodes: list[Node]) -> FieldValues:
    """Return the settings of the first frame that is a Scene, such as `up`, and all their notes."""
    scenes = [node for node in nodes if isinstance(node, Scene)]
    settings = {name: getattr(scene, name) for scene in scenes[:1] for name in SCENE_SETTINGS}
    notes = [*_order_notes(scenes), *(note for scene in scenes for note in scene.notes)]
    return settings | {"notes": dict.fromkeys(notes)}


def _order_notes(scenes: list[Scene]) -> list[str]:
    """Return a note if sorting the frames' files by name has put their numbers out of order."""
    names = [scene.files[0].name for scene in scenes if scene.files]
    if names != sorted(names):
        return []
    for name, next_name in itertools.pairwise(names):
        is_one_series = re.sub(r"\d+", "", name) == re.sub(r"\d+", "", next_name)
        if is_one_series and _numbers_in(name) > _numbers_in(next_name):
            return [f"{name} plays before {next_name}; sort the files by their numbers."]
    return []


def _numbers_in(name: str) -> list[float]:
    return [float(number) for number in re.findall(r"\d+(?:\.\d+)?", name)]
