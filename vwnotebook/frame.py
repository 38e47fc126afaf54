"""The Frame class, in which every renderer returns its picture."""

import base64
import html
from pathlib import Path
from typing import Any, NamedTuple, Protocol, Self

import numpy as np
from numpy.typing import DTypeLike
from PIL import Image

from .images import encode_png
from .outputs import PathLike, atomic_write, check_output
from .transforms import Array

_SUFFIXES_WITH_ALPHA = ".png", ".webp", ".tif", ".tiff", ".tga"
_LOSSY_QUALITY = 95  # Pillow's defaults for JPEG and WebP blur thin lines and text.


class GeometryBuffer(NamedTuple):
    """What is seen at the centre of each pixel. A Frame's attributes describe the members."""

    z: Array
    normals: Array
    shape_ids: Array
    face_ids: Array
    shapes: tuple[Any, ...]

    @classmethod
    def empty(cls, size: tuple[int, int], shapes: tuple[Any, ...]) -> "GeometryBuffer":
        """Return the buffer of a picture of (width, height) pixels in which nothing is seen."""
        width, height = size
        no_ids = np.full((height, width), -1, np.int32)
        z, normals = np.full((height, width), np.inf), np.zeros((height, width, 3), np.float32)
        return cls(z, normals, no_ids, no_ids.copy(), shapes)


class FrameSource(Protocol):
    """What a frame was drawn from. It works out those of the frame's arrays that are asked for."""

    def depth(self) -> Array:
        """Return the (height, width) window depths at the centres of the pixels."""

    def occlusion(self) -> Array:
        """Return the (height, width) ambient occlusion, which is 1 where a surface is open."""

    def geometry(self) -> GeometryBuffer:
        """Return the distance, the normal, the shape and the face at each pixel."""

    def model_files(self) -> list[Path]:
        """Return the files that the scene was loaded from."""


class Frame:
    """A rendered picture with its depth buffer. A notebook displays it as an image.

    `np.asarray(frame)` gives its `color`, so `plt.imshow(frame)` shows it too.

    Parameters
    ----------
    color : ndarray
        The (height, width, 4) RGBA pixels as uint8, from the top row down.
    depth : ndarray, optional
        The (height, width) depths, from 0 at the near plane to 1 at the far plane. A pixel with
        nothing opaque in it has 1, which is the default.
    notes : tuple of str, default ()
        Notes on anything that could not be drawn as the scene describes it.
    errors : tuple of str, default ()
        The notes that report mistakes in shaders.
    source : optional
        A renderer gives this, to work out the arrays other than `color` only if they are read.
    """

    color: Array
    """The (height, width, 4) RGBA pixels as uint8, from the top row down."""
    notes: tuple[str, ...]
    """Notes on anything that could not be drawn as the scene describes it."""
    errors: tuple[str, ...]
    """The notes that report mistakes in shaders."""
    _geometry: GeometryBuffer | None = None

    def __init__(
        self,
        color: Array,
        depth: Array | None = None,
        notes: tuple[str, ...] = (),
        errors: tuple[str, ...] = (),
        source: FrameSource | None = None,
    ) -> None:
        self.color = color
        self.notes = notes
        self.errors = errors
        self._depth = depth
        self._occlusion: Array | None = None
        self._source = source

    @property
    def depth(self) -> Array:
        """The (height, width) depths at the centres of the pixels, antialiased or not.

        They are 0 at the near plane, and 1 at the far plane or where there is nothing opaque.
        """
        if self._depth is None:
            self._depth = self._source.depth() if self._source else self._ones()
        return self._depth

    @depth.setter
    def depth(self, depth: Array) -> None:
        self._depth = depth

    @property
    def occlusion(self) -> Array:
        """The (height, width) ambient occlusion, from 0 in a deep hollow to 1 in the open.

        It is 1 on the background. It is worked out whether or not it darkens the picture.
        """
        if self._occlusion is None:
            self._occlusion = self._source.occlusion() if self._source else self._ones()
        return self._occlusion

    @property
    def z(self) -> Array:
        """The (height, width) distances along the view axis, in world units, or inf for nothing.

        Like `normals` and the ids, they are those of the nearest opaque shape at each pixel's
        centre. The lines of edges and outlines do not count.
        """
        return self._geometry_buffer().z

    @property
    def normals(self) -> Array:
        """The (height, width, 3) unit normals in the world, on the side that is seen, or zeros."""
        return self._geometry_buffer().normals

    @property
    def shape_ids(self) -> Array:
        """The (height, width) indices into `shapes`, or -1 for nothing."""
        return self._geometry_buffer().shape_ids

    @property
    def face_ids(self) -> Array:
        """The (height, width) rows of each shape's `mesh.faces`, or -1 where no face is seen."""
        return self._geometry_buffer().face_ids

    @property
    def shapes(self) -> tuple[Any, ...]:
        """The visible shapes of the scene, each once and in order. A pickled frame has none."""
        return self._geometry_buffer().shapes

    @property
    def image(self) -> Image.Image:
        """The picture as an RGBA Pillow image."""
        return Image.fromarray(self.color)

    def save(self, path: PathLike, dpi: float | None = None) -> Path:
        """Write the picture as an image file, whose suffix chooses the format.

        Parameters
        ----------
        path : str or Path
            The file to write, such as "figure.png". PNG, WebP, TIFF and TGA keep a transparent
            background. In JPEG, PDF and the other formats of Pillow it becomes white. An existing
            file is replaced, unless it is one of the model's own.
        dpi : float, optional
            The pixels per inch to record in the file, which set its size in print.

        Returns
        -------
        Path
            The file that was written.
        """
        suffix = Path(path).suffix.lower()
        image_format = Image.registered_extensions().get(suffix)
        if image_format not in Image.SAVE:
            raise ValueError(f"cannot write an image named {Path(path).name}; try .png")
        path = check_output(path, [suffix], self._source.model_files() if self._source else ())

        image = self.image
        is_opaque = self.color[..., 3].min() == 255
        if is_opaque or suffix not in _SUFFIXES_WITH_ALPHA:
            image = on_white(image).convert("RGB")
        options: dict[str, Any] = {}
        if image_format in ("JPEG", "WEBP", "PDF"):
            options |= {"quality": _LOSSY_QUALITY, "subsampling": 0}
        if dpi is not None:
            if not dpi > 0:
                raise ValueError(f"dpi must be above 0, not {dpi!r}")
            options["dpi"] = dpi, dpi
        with atomic_write(path) as file:
            image.save(file, image_format, **options)
        return path

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> Array:
        return np.array(self.color, dtype) if copy else np.asarray(self.color, dtype)

    def __copy__(self) -> Self:
        duplicate = object.__new__(type(self))  # `__getstate__` would work out every array.
        vars(duplicate).update(vars(self))
        return duplicate

    def __getstate__(self) -> dict[str, Any]:
        # A deep copy or a pickle has the arrays themselves, and none of the scene.
        if self._source is None:
            return vars(self)
        geometry = self._geometry and self._geometry._replace(shapes=())
        arrays = {"_depth": self.depth, "_occlusion": self.occlusion, "_geometry": geometry}
        return vars(self) | arrays | {"_source": None}

    def __repr__(self) -> str:
        height, width = self.color.shape[:2]
        return " ".join([f"{type(self).__name__}({width}x{height})", *self.notes])

    def _geometry_buffer(self) -> GeometryBuffer:
        if self._geometry is None:
            if self._source is None:
                raise AttributeError(
                    "this frame has only colours and depths; one from vw.render also has z, "
                    "normals, shape_ids and face_ids, which a pickle keeps once they are read"
                )
            self._geometry = self._source.geometry()
        return self._geometry

    def _ones(self) -> Array:
        return np.ones(self.color.shape[:2])

    def _repr_png_(self) -> bytes:
        """Return the picture as a PNG file, for a notebook to display."""
        return encode_png(self.image)

    def _repr_html_(self) -> str | None:
        """Return the picture with its notes as HTML, or None so that the PNG alone is displayed."""
        return picture_html(self._repr_png_(), self.notes) if self.notes else None


def on_white(image: Image.Image) -> Image.Image:
    """Return an RGBA image as it looks over a white background."""
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)


def picture_html(
    png_data: bytes,
    notes: tuple[str, ...],
    css_class: str = "",
    alt: str = "A picture of the 3D scene",
) -> str:
    """Return self-contained HTML that shows a PNG file with notes under it."""
    url = f"data:image/png;base64,{base64.b64encode(png_data).decode()}"
    image = f'<img src="{url}" alt="{html.escape(alt)}" style="max-width:100%">'
    note_lines = "".join(f"<div><small>{html.escape(note)}</small></div>" for note in notes)
    # The two further classes keep MathJax from reading a $ in a note as mathematics.
    return f'<div class="{css_class} tex2jax_ignore mathjax_ignore">{image}{note_lines}</div>'
