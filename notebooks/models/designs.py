"""The sample models, in metres, Y up and facing +Z or +X."""

import numpy as np
from solids import blob, box, lathe, loft, outline, paint, smooth, tube

import vwnotebook as vw

X, Y, Z = np.eye(3)


def car():
    red, cream = paint("paint", "#d93a2b", 0.55, 70), paint("roof", "#f4ecd8", 0.3, 60)
    glass, chrome = paint("glass", "#35566e", 0.7, 110), paint("chrome", "#c9cfd6", 0.7, 50)
    rubber = paint("rubber", "#2a2b2f", 0.08, 10)
    lamp = paint("lamp", "#fff3c4", 0.5, emission=(0.3, 0.27, 0.15))
    brake = paint("brake_lamp", "#ff9a1f", 0.5, emission=(0.25, 0.1, 0))
    axles, across = (1.12, -1.08), outline(32, 4.5)

    ends = 1.8 * np.sin(np.linspace(0.9, np.pi / 2, 9))
    arches = [axle + 0.41 * np.cos(np.linspace(0, np.pi, 15)) for axle in axles]
    stations = np.concatenate([ends[1:], -ends[1:], *arches, np.linspace(-0.66, 0.7, 7)])
    rings = []
    for x in np.unique(stations.round(4)):
        fullness = max(1 - abs(x / 1.8) ** 7, 0) ** (1 / 3.5)
        top = 0.98 - 0.13 * (max(x - 0.5, 0) / 1.3) ** 2 - 0.07 * (max(-x - 0.9, 0) / 0.9) ** 2
        y = 0.58 + np.where(across[:, 1] > 0, top - 0.58, 0.33) * across[:, 1] * fullness
        for axle in axles:
            if abs(x - axle) < 0.405:
                y = np.maximum(y, 0.33 + np.sqrt(0.41**2 - (x - axle) ** 2))
        rings.append(np.column_stack([x + 0 * y, y, 0.8 * across[:, 0] * fullness]))

    plan = outline(48, 4.5)
    storeys = [(0.88, 1.07, 0.69), (1.0, 1.03, 0.67), (1.2, 0.92, 0.63), (1.38, 0.81, 0.585)]
    storeys += [
        (1.39, 0.84, 0.61),
        (1.44, 0.81, 0.59),
        (1.485, 0.68, 0.48),
        (1.51, 0.4, 0.28),
        (1.52, 0, 0),
    ]
    cabin = [
        np.column_stack([plan[:, 0] * a - 0.2, y + 0 * plan[:, 0], plan[:, 1] * b])
        for y, a, b in storeys
    ]
    for ring in cabin:  # a narrow pillar in the middle of each side
        ring[[11, 37], 0], ring[[13, 35], 0] = -0.16, -0.24

    def glaze(storey, corner):
        pillar = min(corner, 47 - corner) in (5, 6, 11, 12, 17, 18)
        return cream if storey >= 3 else glass if storey and not pillar else None

    tyre = smooth([(0.2, -0.11), (0.34, -0.13), (0.345, 0), (0.34, 0.13), (0.2, 0.11)], 1)
    wheel = [
        lathe(tyre, rubber),
        lathe([(0.235, 0.1), (0.225, 0.125), (0.17, 0.105), (0, 0.1)], cream),
        lathe([(0.14, 0.1), (0.125, 0.135), (0.07, 0.16), (0, 0.165)], chrome),
    ]
    trim, lamps, wheels = [box((3, 0.45, 1.1), (0, 0.5, 0), rubber)], [], []
    for side, hand in (1, "right"), (-1, "left"):
        for axle, end in zip(axles, ("front", "back")):
            wheels.append(vw.Group(*wheel, name=f"{end}_{hand}_wheel"))
            wheels[-1].translate(axle, 0.3425, 0.68 * side).rotate(90 * side, X)
        lamps.append(blob((0.14, 0.21, 0.21), (1.755, 0.71, 0.43 * side), lamp))
        lamps.append(blob((0.1, 0.16, 0.12), (-1.74, 0.74, 0.46 * side), brake))
        trim.append(blob((0.2, 0.27, 0.27), (1.69, 0.71, 0.43 * side), chrome))
        trim.append(blob((0.16, 0.09, 1.36), (1.77 * side, 0.4, 0), chrome, 4))
        trim.append(blob((0.15, 0.03, 0.05), (0.02, 0.84, 0.77 * side), chrome, 3, 8))
        trim.append(blob((0.06, 0.1, 0.17), (0.6, 0.99, 0.68 * side), chrome, 3, 8))
    trim += [
        blob((0.06, 0.025, 0.52), (1.795, y, 0), chrome, 4, 8) for y in (0.52, 0.57, 0.62, 0.67)
    ]
    return vw.Group(
        vw.Group(loft(rings, red), name="body"),
        vw.Group(loft(cabin, red, glaze), name="cabin"),
        vw.Group(*lamps, name="lamps"),
        vw.Group(*trim, name="trim"),
        *wheels,
    )


def house():
    plaster, tile = paint("plaster", "#f0e2c4"), paint("tile", "#b5533c")
    white, green = paint("frame", "#fafafa"), paint("woodwork", "#3f7f6b")
    glass, stone = paint("glass", "#4d7896", 0.5, 90), paint("stone", "#9a968f")
    gable = np.array([(0, -2.6), (2.9, -2.6), (4.9, 0), (2.9, 2.6), (0, 2.6)])
    walls = [
        np.insert(gable * s + (1 - s) * np.array([2, 0]), 0, x, 1)
        for x, s in ((-3.5, 0), (-3.5, 1), (3.5, 1), (3.5, 0))
    ]
    pitch = np.degrees(np.arctan2(2, 2.6))
    roof = [box((7.9, 0.2, 0.3), (0, 5.05, 0), tile)]
    for turn in 0, 180:
        rows = [
            box((7.8, 0.1, 0.62), (0, 0.1, 0.3 + 0.55 * i), tile).rotate(-7, X) for i in range(7)
        ]
        roof.append(vw.Group(*rows).translate(0, 4.9, 0).rotate(turn, Y).rotate(pitch, X))

    window = [
        box((1.15, 1.25, 0.1), (0, 0, 0), white),
        box((1.35, 0.08, 0.26), (0, -0.64, 0), white),
    ]
    window += [
        box((0.45, 0.5, 0.04), (x, y, 0.04), glass) for x in (-0.26, 0.26) for y in (-0.28, 0.28)
    ]
    window += [box((0.36, 1.25, 0.06), (x, 0, 0), green) for x in (-0.78, 0.78)]
    places = [(turn, x, 1.65, 2.6) for turn in (0, 180) for x in (-2.1, 2.1)]
    places += [(turn, 0, y, 3.5) for turn in (90, 270) for y in (1.65, 3.45)]
    windows = [
        vw.Group(*window).rotate(turn, Y).translate(*at).scale(0.6 if at[1] > 3 else 1)
        for turn, *at in places
    ]
    door = [
        box((1.2, 2.15, 0.1), (0, 1.35, 2.6), white),
        box((0.96, 2, 0.1), (0, 1.3, 2.63), green),
        box((0.55, 0.5, 0.04), (0, 1.85, 2.68), glass),
        blob((0.09, 0.09, 0.09), (0.34, 1.25, 2.72), paint("brass", "#d8a93a", 0.6), corners=8),
    ]
    base = [box((7.16, 0.4, 5.36), (0, 0.2, 0), stone), box((1.7, 0.2, 0.9), (0, 0.1, 2.9), stone)]
    chimney = [
        box((0.65, 1.7, 0.65), (1.9, 4.9, -0.8), stone),
        box((0.82, 0.14, 0.82), (1.9, 5.8, -0.8), white),
    ]
    parts = {
        "walls": [loft(walls, plaster, crease_angle=0), *base],
        "roof": roof,
        "windows": windows,
        "door": door,
        "chimney": chimney,
    }
    return vw.Group(*(vw.Group(*nodes, name=name) for name, nodes in parts.items()))


def figure():
    face, coat = paint("skin", "#e0a77d"), paint("coat", "#f2b632", 0.15, 20)
    blue, dark = paint("trousers", "#3a5f9e"), paint("boots", "#3b2f2b", 0.2)
    wool = paint("wool", "#d2453a")
    cap = smooth([(0.205, 1.57), (0.21, 1.63), (0.17, 1.73), (0, 1.76)], 1)
    head = [
        blob((0.38, 0.4, 0.37), (0, 1.5, 0), face),
        blob((0.06, 0.06, 0.08), (0, 1.47, 0.185), face, corners=8),
    ]
    head += [lathe(cap, wool, 16), blob((0.1, 0.1, 0.1), (0, 1.78, 0), wool, corners=8)]
    head += [blob((0.04, 0.055, 0.03), (x, 1.52, 0.165), dark, corners=8) for x in (-0.07, 0.07)]
    trunk = smooth([(0, 0.66), (0.29, 0.66), (0.27, 0.8), (0.23, 1.22), (0.1, 1.32), (0, 1.32)], 2)
    body = [
        lathe(trunk, coat, 16).scale(1, 1, 0.72),
        blob((0.33, 0.11, 0.3), (0, 1.3, 0), wool, 2.6),
    ]
    body += [
        blob((0.04, 0.04, 0.03), (0, y, z), dark, corners=8)
        for y, z in ((1.12, 0.168), (0.98, 0.183), (0.84, 0.193))
    ]
    parts = [vw.Group(*head, name="head"), vw.Group(*body, name="body")]
    for side, hand in (1, "left"), (-1, "right"):
        arm = [
            blob((0.14, 0.52, 0.15), (0, -0.21, 0), coat, 2.8, 12),
            blob((0.12, 0.13, 0.12), (0, -0.5, 0), face, corners=12),
        ]
        leg = [
            blob((0.18, 0.74, 0.19), (0, 0.43, 0), blue, 3, 12),
            blob((0.19, 0.15, 0.32), (0, 0.075, 0.05), dark, 3, 12),
        ]
        parts.append(
            vw.Group(*arm, name=f"{hand}_arm").translate(0.23 * side, 1.2, 0).rotate(16 * side, Z)
        )
        parts.append(vw.Group(*leg, name=f"{hand}_leg").translate(0.115 * side, 0, 0))
    return vw.Group(*parts)


def tree():
    bark, needles = paint("bark", "#7a5236"), paint("needles", "#3f8f55")
    tiers = [(1.5, 1, 2), (1.2, 2.1, 1.8), (0.85, 3.1, 1.6)]
    crown = [
        lathe([(0, y + 0.25), (r, y), (0, y + h)], needles, 9, crease_angle=0) for r, y, h in tiers
    ]
    trunk = lathe([(0, 0), (0.32, 0), (0.22, 0.35), (0.18, 1.4)], bark, 9, crease_angle=0)
    return vw.Group(vw.Group(trunk, name="trunk"), vw.Group(*crown, name="crown"))


def teapot():
    glaze, gold = paint("glaze", "#3f9db3", 0.7, 80), paint("gold", "#e3b34c", 0.7, 45)
    belly = smooth([(0.55, 0.06), (1.05, 0.2), (1.15, 0.75), (0.8, 1.2), (0.5, 1.3)], 3)
    body = [lathe([(0, 0), (0.6, 0), (0.6, 0.04), *belly], glaze, 40)]
    rim = smooth([(0.5, 1.27), (0.57, 1.3), (0.55, 1.36), (0.46, 1.35)], 1)
    lid = smooth([(0.48, 1.34), (0.42, 1.46), (0.08, 1.5), (0, 1.5)], 2)
    spout = smooth([(0.9, 0.45, 0.26), (1.4, 0.5, 0.18), (1.42, 1.05, 0.1), (1.75, 1.3, 0.075)], 3)
    grip = smooth(
        [
            (-0.8, 1.05, 0.07),
            (-1.45, 1.35, 0.07),
            (-1.8, 0.85, 0.08),
            (-1.4, 0.35, 0.07),
            (-0.9, 0.35, 0.08),
        ],
        3,
    )
    return vw.Group(
        vw.Group(*body, name="body"),
        vw.Group(lathe(rim, gold, 40), name="rim"),
        vw.Group(lathe(lid, glaze, 40), blob((0.24, 0.22, 0.24), (0, 1.59, 0), gold), name="lid"),
        vw.Group(tube(spout, glaze, 16), name="spout"),
        vw.Group(tube(grip, glaze), name="handle"),
    )
