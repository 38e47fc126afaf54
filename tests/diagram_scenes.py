"""Scenes with TeX labels, dashes, angles and numbered boxes, each returned with its camera."""

import numpy as np

import vwnotebook as vw
from vwnotebook import helpers

FORMULAS = [
    r"$\omega_i$ $\theta_r$ $\hat{n}$ $\vec{v}$ $x^2$ $30^\circ$ $\bar{x}$ $\tilde{A}$ $\dot q$",
    r"$\mathbf{n} \cdot \omega_{i,0}$ is $\cos\theta$, or $\max(0, -x_1^2 + y')$",
    r"$L_o = \int_\Omega f_r L_i \cos\theta_i \, d\omega_i$ in $\mathbb{R}^3$",
    r"$\hat{\mathbf{n}} \perp \vec{B}$, $\|\boldsymbol{\omega}\| \le e^{-t^2}$, $p_\text{eye}$",
    "costs $5 and $6",
]


def formulas(size=20, background="white"):
    label = vw.Label("\n".join(FORMULAS), size=size)
    return vw.Scene(label, background=background, look="plain"), vw.Camera()


def reflection(background="white"):
    """Return the diagram of a BRDF: a normal, two rays, the mirror direction and two angles."""
    normal = np.array([0, 1, 0])
    incoming = vw.transforms.normalize((-1, 0.9, 0))
    mirrored = incoming * (-1, 1, 1)
    outgoing = vw.transforms.normalize((1, 0.45, 0))
    rays = np.array([normal, incoming, outgoing])
    scene = vw.Scene(
        vw.Polyline([(-1.1, 0), (1.1, 0)], "#78828f", line_width=3),
        vw.Arrows(
            np.zeros((3, 3)),
            rays,
            vw.Material(lit=False),
            colors=["#78828f", "#e08a00", "#2a7fd4"],
            radius=0.01,
        ),
        vw.Polyline([(0, 0, 0), mirrored], "#e08a00", dashed=True),
        helpers.Angle(normal, incoming, label=r"$\theta_i$", label_size=20),
        helpers.Angle(normal, outgoing, label=r"$\theta_o$", label_size=20, radius=0.36),
        vw.Label(r"$\hat{n}$", normal, side="above", size=20),
        vw.Label(r"$\omega_i$", incoming, side="above", size=20),
        vw.Label(r"$\omega_r$", mirrored, side="above", size=20),
        vw.Label(r"$\omega_o$", outgoing, side="right", size=20),
        vw.Label(r"$\cos\theta_i = \hat{n} \cdot \omega_i$", (0, -0.05, 0), side="below", size=18),
        background=background,
        look="plain",
    )
    return scene, vw.Camera((0, 0.45, 3), (0, 0.45, 0), fovy=32, projection="orthographic")


def dashes():
    turns = np.linspace(0, 2 * np.pi, 60, endpoint=False)
    ring = np.column_stack([np.cos(turns), np.sin(turns)])
    box = vw.Shape(vw.Box(0.6), "tan")
    scene = vw.Scene(
        vw.Polyline(ring, closed=True, dashed=True, line_width=3),
        vw.Polyline([(-1.5, -1.3), (1.5, -1.3)], dashed=0.3, scalars=[0, 1], colorbar=False),
        helpers.Angle((1, 0, 0), (-1, 1, 0), radius=1.3, color="tomato", dashed=True),
        helpers.Angle((1, 0, 0), (0, -1, 0), (-1.5, 1.2, 0), square=True, radius=1),
        box,
        helpers.BoundingBox(vw.Shape(vw.Box(1.1)), dashed=True, line_width=2),
        look="plain",
    )
    return scene, vw.Camera((0.5, 0.5, 4.5))


def numbered_box(size=(2, 2, 2), up="y", centre=(0, 0, 0)):
    shape = vw.Shape(vw.Box(size), "#456").translate(*centre)
    return vw.Scene(shape, helpers.BoundingBox(shape, labels=True), up=up, look="plain"), None


def crowded_box():
    """Return a box that is so far off that many of its numbers must give way."""
    shape = vw.Shape(vw.Box(2))
    box = helpers.BoundingBox(shape, labels=("$x_1$", "$x_2$", "$x_3$"))
    return vw.Scene(box, background="white", look="plain"), vw.Camera((8, 5, 11))
