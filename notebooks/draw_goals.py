"""Redraw the picture at the top of each lab from the lab's solution. Then run build_labs.py.

python notebooks/draw_goals.py        # every lab
python notebooks/draw_goals.py 3 7    # only labs 3 and 7
"""

import contextlib
import sys
import textwrap
from pathlib import Path

import numpy as np
from PIL import Image

import vwnotebook as vw
from vwnotebook.labs.marking import parse_cells
from vwnotebook.labs.marking.lab_file import read_lab

SOURCES = Path(__file__).resolve().parent / "labs" / "text"

# Each of these runs after its lab, and sets `goal` to a Frame, an image or an array of pixels.
GOAL_CODE = {
    "lab1": """
        goal = vw.render(
            vw.Scene(
                still_life().translate(-3, 0, 0),
                pose(make_arm(), 70, -55).translate(0.3, 0.2, 0),
                make_cart().translate(5, 0, 0),
                vw.helpers.Grid(14, 14),
                headlight=True,
            ),
            vw.Camera((1.5, 3, 10.5), (0.7, 0.8, 0), fovy=27),
            (720, 260),
            antialias=True,
        )
    """,
    "lab2": """
        view.advance(8.3)
        goal = view.snapshot((720, 360), antialias=True)
    """,
    "lab3": """
        goal = np.hstack(
            [
                view.snapshot((360, 270), antialias=True).color
                for view in (both.inside, both.outside)
            ]
        )
    """,
    "lab4": """
        goal = vw.render(scene, camera, (560, 320), antialias=True)
    """,
    "lab5": """
        goal = vw.render(scene, camera, (560, 320), antialias=True)
    """,
    "lab6": """
        goal = draw(vw.Camera(azimuth=30, elevation=25, distance=5.5)).enlarged(480)
    """,
    "lab7": """
        aliased = pipeline.draw(stage, camera, (120, 90), mip_level=lambda *_: 0)
        filtered = pipeline.draw(stage, camera, (120, 90), samples=3)
        goal = np.hstack([aliased.enlarged(360), filtered.enlarged(360)])
    """,
    "lab8": """
        goal = vw.render(
            vw.Scene(knobs, sheet),
            vw.Camera((5.2, 4, 6), (1.5, 0.1, 1.5), fovy=30),
            (640, 320),
            antialias=True,
        )
    """,
    "lab9": """
        goal = vw.render(
            vw.Scene(
                vw.Shape(vw.Mesh(*STAR), "tan", edges=True).translate(-4.6, 0, 0),
                vw.Shape(vw.Mesh(*subdivide(*subdivide(*STAR))), "tan", edges=True).scale(1.5),
                vw.Shape(
                    vw.Mesh(*fine),
                    scalars=curvature(*fine),
                    colormap="coolwarm",
                    limits=(-4, 4),
                    colorbar=False,
                )
                .translate(4.4, 0, 0)
                .scale(1.5),
            ),
            vw.Camera((0, 6, 18), fovy=15),
            (720, 260),
            antialias=True,
        )
    """,
    "lab10": """
        targets = [(2.7, 0.6, 0), (1.2, 2, 0), (-1.3, 1.6, 0)]
        arms = vw.Scene(vw.Copies(vw.Sphere(0.12), targets, "white"))
        for target, color in zip(targets, ("teal", "goldenrod", "tomato")):
            angles = reach(LENGTHS, [0, 0, 0], np.array(target))
            pairs = zip(forward(LENGTHS, angles)[:3], forward(LENGTHS, [0, 0, 0]))
            matrices = [now @ np.linalg.inv(before) for now, before in pairs]
            arms.add(vw.Shape(vw.Mesh(skin(REST, SHARES, matrices), tube.faces), color))
        goal = vw.render(
            arms, vw.Camera((0.7, 0.9, 6), (0.7, 0.9, 0), fovy=30), (640, 300), antialias=True
        )
    """,
    "lab11": """
        traced = picture(lambda o, d: trace(o, d, BALLS), (360, 240))
        paths = picture(
            lambda o, d: np.mean([path(o, d, ROOM, rng) for _ in range(60)], 0), (180, 120)
        )
        goal = np.hstack([developed(traced, 1), developed(paths, 2)])
    """,
    "lab12": """
        views = bumpy, chrome, shadowed, metal
        goal = np.hstack([view.snapshot((180, 200), antialias=True).color for view in views])
    """,
    "lab13": """
        draping.advance(3, 30)
        goal = draping.snapshot((640, 340), antialias=True)
    """,
    "lab14": """
        plates = np.mean([reflections(rng, 120, 36) for _ in range(4)], axis=0)[:, 240:]
        plates = developed(plates, 1).resize((200, 240))
        goal = np.hstack([developed(photograph(ROOM, 360, 240, samples=200), 1), plates])
    """,
    "lab15": """
        size = (480, 440)
        meshed = vw.render(carved, vw.Camera((1.7, 1.9, 3), (0, -0.1, 0), fovy=36), size)
        traced = developed(photograph(sculpture, size), 1)
        smoke = developed(photograph_volume(cloud, (240, 220), steps=120), 2)
        row = np.hstack([traced, meshed.color[..., :3], smoke])
        goal = Image.fromarray(row).reduce(2)
    """,
    "lab16": """
        points, colors = map(np.concatenate, zip(*map(lift, cameras, photographs)))
        capture = vw.Splats(points, [(0.018, 0.018, 0.018)], [(1, 0, 0, 0)], [0.9], colors)
        camera = vw.Camera(target=(0, 0.9, 0), azimuth=48, elevation=18, distance=13, fovy=22)
        lifted = vw.render(vw.Scene(capture, *frusta), camera, (440, 210), background="black")
        fitted = paint((pixel_grid(280, 210).reshape(-1, 2) - 2) / 5, *history[-1])
        goal = np.hstack([lifted.color[..., :3], enlarged(fitted.reshape(210, 280, 3), 1)])
    """,
}


def draw_goal(lab: str) -> None:
    """Run a lab's code, except its checks, and save the picture that its goal's code draws."""
    [path] = SOURCES.glob(f"{lab}_*.py")
    namespace = {"display": lambda *_: None}
    with contextlib.redirect_stdout(None):
        for cell in parse_cells(read_lab(path)):
            if cell.kind != "check":
                exec(cell.code, namespace)
        exec(textwrap.dedent(GOAL_CODE[lab]), namespace)

    goal = namespace["goal"]
    pixels = goal.color if isinstance(goal, vw.Frame) else np.asarray(goal)
    Image.fromarray(pixels).convert("RGB").save(SOURCES / "goals" / f"{lab}.png", optimize=True)


if __name__ == "__main__":
    for lab in [f"lab{number}" for number in sys.argv[1:]] or GOAL_CODE:
        draw_goal(lab)
