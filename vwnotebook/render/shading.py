"""The colours of fragments. pipeline/lighting.py has the same equation for one point."""

import math

import numpy as np

from ..drawlist.records import MATERIAL
from ..drawlist.shot import PlacedLight, Shot
from ..geometry.vectors import dot, unit
from ..transforms import Array
from .batches import Batch
from .interpolation import Samples, sample, to_eye
from .raster import Screen
from .texturing import sample_texture


def _column(numbers: object) -> Array:
    return np.array(numbers, np.float32)[:3, None]


class Shading:
    """Colours fragments of one batch. A value that all its shapes share is never spread out."""

    def __init__(self, shot: Shot, screen: Screen, batch: Batch) -> None:
        self.shot, self.screen, self.batch = shot, screen, batch
        _, _, surfaces, materials, gouraud, culled, _, widths, sizes, *_ = zip(*batch.items)
        self.material_of = np.array(materials)
        rows = shot.materials[self.material_of]
        tables = {
            name: MATERIAL.get(rows, name).T > 0 if kind == "bool" else MATERIAL.get(rows, name).T
            for name, kind, *_, shaded in MATERIAL.columns
            if shaded
        }
        has_uvs = np.array([surface.uvs is not None for surface in surfaces])
        tables |= {
            "gouraud": np.array(gouraud),
            "culled": np.array(culled),
            "line_width": np.array(widths),
            "point_size": np.array(sizes),
            "colored": np.array([surface.colors is not None for surface in surfaces]),
            "textured": has_uvs & (MATERIAL.get(rows, "texture") >= 0),
        }
        self._tables = {
            name: table[..., :1] if (table == table[..., :1]).all() else np.ascontiguousarray(table)
            for name, table in tables.items()
        }

    def of(self, name: str, owner: Array) -> Array:
        """A value for the shape of each fragment, or one for all."""
        table = self._tables[name]
        return table if table.shape[-1] == 1 else table.take(owner, -1)

    def ever(self, name: str) -> bool:
        """Whether a value is true or non-zero for any shape."""
        return bool(self._tables[name].any())

    def locate(self, corners: Array, pixel: Array) -> tuple[Samples, Array, Array]:
        """Where pixels' centres fall in their primitives, and those centres."""
        row = pixel // self.screen.width
        x, y = pixel - row * self.screen.width + 0.5, row + 0.5
        return sample(self.screen, self.batch, corners, x, y), x, y

    def normal(self, samples: Samples, position: Array) -> Array:
        """Unit normals on the side that the eye sees; zero for lines and points that have none."""
        normals = self.batch.normals
        normal = np.zeros_like(position) if normals is None else samples.mix(normals)
        normal *= to_eye(self.screen, position, normal) if samples.side is None else samples.side
        if samples.plane is not None:
            normal = np.where(dot(normal, normal) > 0, normal, samples.plane)
        return unit(normal)

    def faces_away(self, corners: Array, pixel: Array) -> Array:
        """Which fragments of lines or points have normals that face away from the eye."""
        samples = self.locate(corners, pixel)[0]
        if self.batch.normals is None:
            return np.zeros(len(pixel), bool)
        position, normal = samples.mix(self.batch.positions), samples.mix(self.batch.normals)
        return to_eye(self.screen, position, normal) < 0

    def color(self, corners: Array, pixel: Array) -> Array:
        """(4, n) RGBA in 0..1."""
        samples, x, y = self.locate(corners, pixel)
        gouraud = self.of("gouraud", samples.owner)
        if not gouraud.all():
            body, gloss, alpha = self._light(samples)
        if gouraud.any():
            parts = self._light_vertices(samples)
            if not gouraud.all():
                parts = tuple(np.where(gouraud, *pair) for pair in zip(parts, (body, gloss, alpha)))
            body, gloss, alpha = parts
        result = np.empty((4, len(pixel)), np.float32)
        result[:3], result[3] = np.minimum(body + gloss, 1), alpha
        if self.ever("textured"):
            texel = self.texels(samples, x, y)
            tinted = np.minimum(body * texel[:3] + gloss, 1)
            result *= texel
            result[:3] = np.where(self.of("tints_diffuse", samples.owner), tinted, result[:3])
        return result

    def texels(self, samples: Samples, x: Array, y: Array) -> Array:
        """(4, n) texture colours; white where there is no texture."""
        result = np.ones((4, len(x)), np.float32)
        uvs = self.batch.uvs
        if uvs is None:
            return result
        uv, step = samples.mix(uvs), self.screen.samples
        right, below = (
            sample(self.screen, self.batch, samples.corners, x + dx, y + dy, clamp=False).mix(uvs)
            for dx, dy in ((step, 0), (0, step))
        )
        wearer = np.where(
            self.of("textured", samples.owner), self.material_of.take(samples.owner), -1
        )
        for number in np.unique(wearer[wearer >= 0]):
            which = np.flatnonzero(wearer == number)
            coordinates = (np.nan_to_num(c.take(which, 1)) for c in (uv, right, below))
            texture, material = self.shot.textures[number], self.shot.materials[number]
            result[:, which] = sample_texture(texture, material, *coordinates)
        return result

    def _light_vertices(self, samples: Samples) -> tuple[Array, ...]:
        """Gouraud shading: light each corner, clamp, and mix."""
        totals: list[Array] = [np.zeros(1, np.float32)] * 3
        for corner, weight in zip(samples.corners, samples.weights):
            at = Samples(
                corner[None],
                np.ones((1, 1), np.float32),
                samples.owner,
                samples.plane,
                samples.side,
            )
            body, gloss, alpha = self._light(at)
            body = np.minimum(body, 1)
            parts = body, np.minimum(gloss, 1 - body), alpha
            totals = [total + part * weight for total, part in zip(totals, parts)]
        return tuple(totals)

    def _light(self, samples: Samples) -> tuple[Array, Array, Array]:
        """Ambient plus diffuse, emission plus specular, and alpha."""
        owner = samples.owner
        ambient, diffuse, alpha = (self.of(n, owner) for n in ("ambient", "diffuse", "opacity"))
        if self.batch.colors is not None:
            colored, color = self.of("colored", owner), samples.mix(self.batch.colors)
            ambient = np.where(colored, color[:3] * self.of("vertex_ambient", owner), ambient)
            diffuse = np.where(colored, color[:3], diffuse)
            alpha = alpha * np.where(colored, color[3], np.float32(1))
        position = samples.mix(self.batch.positions)
        normal = self.normal(samples, position)
        to_viewer = shininess = None
        if self.ever("specular"):
            to_viewer = -unit(position) if self.shot.local_viewer else _column((0, 0, 1))
            shininess = self.of("shininess", owner)

        ambient_light, diffuse_light, specular_light = _column(self.shot.ambient), 0, 0
        for light in self.shot.lights:
            to_light, strength = self._reach(light, position, owner)
            n_dot_l = dot(normal, to_light)
            if light["ambient"].any():
                ambient_light = ambient_light + _column(light["ambient"]) * strength
            diffuse_light += _column(light["diffuse"]) * (np.maximum(n_dot_l, 0) * strength)
            if to_viewer is not None and light["specular"].any():
                n_dot_h = np.maximum(dot(normal, unit(to_light + to_viewer)), 1e-30)
                # Held above where float32 turns denormal, and slow.
                highlight = np.exp(np.maximum(np.log(n_dot_h) * shininess, -30))
                if not light["x3d"]:
                    highlight *= n_dot_l > 0
                specular_light += _column(light["specular"]) * (highlight * strength)
        body = ambient * ambient_light + diffuse * diffuse_light
        gloss = self.of("emission", owner) + self.of("specular", owner) * specular_light
        lit = self.of("lit", owner)
        if samples.side is None:
            lit = lit & normal.any(0)
        if lit.all():
            return body, gloss, alpha
        return np.where(lit, body, diffuse), gloss * lit, alpha

    def _reach(self, light: PlacedLight, position: Array, owner: Array) -> tuple[Array, Array]:
        """Unit vectors to a light, and its attenuation times its spot factor."""
        strength = np.ones(1, np.float32)
        (k0, k1, k2), radius = light["attenuation"].tolist(), float(light["radius"])
        if light.position[3] == 0:
            to_light = _column(light.position)
        else:
            to_light = _column(light.position / self.batch.unit) - position
            if radius >= 0 or (k0, k1, k2) != (1, 0, 0):
                d = np.sqrt(dot(to_light, to_light)).astype(float) * (self.batch.unit / light.unit)
                strength = 1 / np.maximum(k0 + (k1 + k2 * d) * d, 1 if light["x3d"] else 1e-20)
                strength = (strength * (radius < 0 or d <= radius)).astype(np.float32)
            to_light = unit(to_light)
        if light["spot_cutoff"] < 180:
            cosine = np.clip(-dot(to_light, _column(light.spot_direction)), -1, 1)
            cutoff = math.radians(light["spot_cutoff"])
            if light["beam_width"] < 0:
                spot = np.maximum(cosine, 0) ** float(light["spot_exponent"])
            else:
                fade = max(cutoff - math.radians(light["beam_width"]), 1e-6)
                spot = np.minimum((cutoff - np.arccos(cosine)) / fade, 1)
            strength = strength * spot * (cosine >= math.cos(cutoff))
        if light.scope.start:
            placement = self.batch.placement.take(owner)
            strength = strength * (
                (light.scope.start <= placement) & (placement < light.scope.stop)
            )
        return to_light, strength
