"""Other answers to the labs, as edits to their solutions: (old, new, the checks that must fail)."""

VARIANTS = {
    "lab1": [
        (
            "moon.rotate(angle, Y).translate(radius, 0, 0)",
            "moon.translate(radius, 0, 0).rotate(angle, Y)",
            {"orbit"},
        ),
        ("moon.rotate(angle, Y)", "moon.rotate(np.radians(angle), Y)", {"orbit"}),
        (
            "world_matrix(node.parent) @ node.local_matrix",
            "node.local_matrix @ world_matrix(node.parent)",
            {"world"},
        ),
        ("world_matrix(node.parent) @ node.local_matrix", "node.world_matrix", {"world"}),
        ("translate(0, 0.6, 0)", "translate(0, 0, 0)", {"still_life"}),
        ("arm.rotation = (0, 0, shoulder_angle)", "arm.rotate(shoulder_angle, Z)", {"arm"}),
        ("vw.Group(wheel)", "vw.Group(wheel.copy('wheel'))", {"cart"}),
        ("vehicle.add(chase)", "pass", {"chase"}),
        ('if message.text in ("night", "day"):', "if True:", {"messages"}),
        (
            "moon.rotate(angle, Y).translate(radius, 0, 0)",
            "moon.translation = radius * np.array([np.cos(a := np.radians(angle)), 0, -np.sin(a)])",
            set(),
        ),
        (
            "eye=(-5, 2.5, 0), target=(1, 0.5, 0)",
            "eye=(-9, 6, 1), target=(4, 0, 0), fovy=60",
            set(),
        ),
    ],
    "lab2": [
        ("int(number) - 1", "int(number)", {"parse"}),
        ("(first, first + i, first + i + 1)", "(first, first + i + 1, first + i)", {"mesh"}),
        (
            "(positions - low) / (high - low)",
            "np.abs(positions) / np.abs(positions).max()",
            {"colors"},
        ),
        ('"car").translate(0, 0, 8.5)', '"car").translate(0, 0.42, 8.5)', {"street"}),
        (
            "rotate(40 * time, Y).translate(0, 0, 8.5)",
            "rotate(40 * time, Y).translate(0, 0.42, 8.5)",
            {"drive"},
        ),
        (
            "rotate(40 * time, Y).translate(0, 0, 8.5)",
            "translate(0, 0, 8.5).rotate(40 * time, Y)",
            {"drive"},
        ),
        (
            "rotate(40 * time, Y).translate(0, 0, 8.5)",
            "rotate(40 * time, Y).translate(0, 0, 4)",
            {"drive"},
        ),
        ("rotate(40 * time, Y)", "rotate(-40 * time, Y)", {"drive"}),
        ("rotate(40 * time, Y)", "rotate(0.7 * time, Y)", {"drive"}),
        (".rotate(-90, X)", "", {"street"}),
        (".rotate(-90, X)", ".rotate(90, X)", {"street"}),
        ('"ArrowDown": 0', '"ArrowDown": 180', {"walk"}),
        (
            "car.reset_transform().rotate(40 * time, Y).translate(0, 0, 8.5)",
            "car.translate(8.5 * dt, 0, 0).rotate(np.degrees(dt), Y)",
            set(),
        ),
    ],
    "lab3": [
        ("return turn @ move", "return move @ turn", {"look_at"}),
        ("u = unit(np.cross(up, w))", "u = np.cross(up, w)", {"look_at"}),
        ("np.tan(np.radians(fovy) / 2)", "np.tan(fovy / 2)", {"perspective"}),
        ("(1 - y / w)", "(1 + y / w)", {"pixel"}),
        ("return target + np.array([x * c", "return np.array([x * c", {"orbit"}),
        ("+ degrees, -89, 89)", "+ degrees, -999, 999)", {"tilt"}),
        ("target + factor * (eye - target)", "factor * eye", {"zoom"}),
        (
            "return turn @ move",
            "return np.linalg.inv(np.linalg.inv(move) @ turn.T).tolist()",
            set(),
        ),
    ],
    "lab4": [
        (
            "(i, j, slices + j), (i, slices + j, slices + i)",
            "(j, i, slices + j), (i, slices + j, slices + i)",
            {"side"},
        ),
        ("(0, i + 1, i)", "(0, i, i + 1)", {"caps"}),
        ("np.degrees(rotation[3])", "rotation[3]", {"transform", "viewer"}),
        ("turn @ transforms.scale(*scale)", "transforms.scale(*scale) @ turn", {"transform"}),
        (
            "matrix @ transform_matrix(element)",
            "transform_matrix(element) @ matrix",
            {"lights", "viewer"},
        ),
        ("shininess=128 * shininess", "shininess=shininess", {"mapping", "viewer"}),
        ("return sums / np.linalg.norm(sums, axis=1, keepdims=True)", "return sums", {"normals"}),
        ("sums[face] += normal / np.linalg.norm(normal)", "sums[face] += normal", set()),
        (
            "(radius * np.sin(t), radius * np.cos(t))",
            "(radius * np.cos(t), -radius * np.sin(t))",
            set(),
        ),
    ],
    "lab5": [
        (
            "max(unit(normal) @ unit(to_light), 0)",
            "max(normal @ to_light, 0)",
            {"diffuse", "shade"},
        ),
        (" if n @ light > 0 else 0", "", {"specular"}),
        ("np.cos(np.radians(light.spot_cutoff))", "np.cos(light.spot_cutoff)", {"reach"}),
        ("color += reach(point, light) * (", "color += (", {"shade"}),
        ('None if teapot["body"].shader else mine', "mine", {"toggle"}),
        (
            "max(unit(normal) @ unit(to_light), 0)",
            "np.clip(np.dot(normal, to_light) / np.hypot.reduce(normal) / np.hypot.reduce(to_light), 0, 1)",
            set(),
        ),
    ],
    "lab6": [
        (
            "math.cos(math.radians(degrees)), math.sin(math.radians(degrees))",
            "math.cos(degrees), math.sin(degrees)",
            {"rotation", "cube"},
        ),
        ("height / 2 - f * y / -z", "height / 2 + f * y / -z", {"projection", "cube"}),
        ("return normal @ a >= 0", "return normal[2] <= 0", {"culling", "cube"}),
        ("(round(x), round(y))", "(int(x), int(y))", {"dda"}),
        ("if dy > dx:", "if False:", {"midpoint", "cube"}),
        (
            "rotate_x(rotate_y(p, -camera.azimuth), camera.elevation)",
            "rotate_y(rotate_x(p, camera.elevation), -camera.azimuth)",
            {"cube"},
        ),
        (
            "math.ceil(max(crossings) - 0.5))",
            "math.ceil(max(crossings) + 0.5))",
            {"filling", "cube"},
        ),
        ("if decision > 0:", "if decision >= 0:", set()),
        ("    return p, q\n", "    return list(q), list(p)\n", set()),
    ],
}
