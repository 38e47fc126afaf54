"""Other answers to the labs, both wrong and right, as edits to their solutions.

Each variant is the text to replace, its replacement, and the names of the checks that must fail.
"""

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
        ("eye=(-5, 2.5, 0)", "eye=(-2, 2.5, 8)", {"chase"}),
        ("vw.Group(limb(1.5), hand,", "vw.Group(hand,", {"arm"}),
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
        ('sample("car.obj"))', 'sample("car.obj")).rotate(180, Y)', {"street"}),
        ("positions.append([float(word) for word in words])", "positions.append(words)", {"parse"}),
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
        ("np.degrees(np.arcsin(y / r))", "np.degrees(np.arctan2(y, r))", {"tilt"}),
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
        ("sums[face] += normal / np.linalg.norm(normal)", "sums[face] += normal", {"normals"}),
        ("np.cross(b - a, c - a)", "np.cross(c - b, a - b)", set()),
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
        ("return np.clip(color, 0, 1)", "return color", {"shade"}),
        ("color += reach(point, light) * (", "color += (", {"shade"}),
        ("normalize(L + V)", "L", {"phong"}),
        ("reach(lights[i], vPosition) * ", "", {"phong"}),
        (
            "standardColor(vPosition, surfaceNormal) + ",
            "vec4(material.diffuse, 1) + ",
            {"own_shader"},
        ),
        (
            "normalize(vNormal), V = normalize(-vPosition)",
            "surfaceNormal, V = toViewer(vPosition)",
            set(),
        ),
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
    "lab7": [
        ("np.array([x + 0.5, y + 0.5])", "np.array([x, y])", {"rasterise"}),
        ("if depth > depth_buffer", "if depth >= depth_buffer", {"depth"}),
        ("(1 - v) * height", "v * height", {"bilinear"}),
        ("np.log2(longest) if longest > 1 else 0", "np.log2(longest + 1e-9)", {"mip"}),
        (
            "np.array([area(p, b, c), area(a, p, c), area(a, b, p)]) / area(a, b, c)",
            "np.linalg.solve(np.insert([a, b, c], 2, 1, 1).T, [*p, 1])",
            set(),
        ),
    ],
    "lab8": [
        ("(len(points) - 1) * (points[1:]", "3 * (points[1:]", {"tangent"}),
        ("p1 + (p2 - p0) / 6", "p1 + (p2 - p0) / 2", {"catmull_rom"}),
        ("np.cross(along_v, along_u)", "np.cross(along_u, along_v)", {"normal", "mesh"}),
        (
            "(i, i + steps + 1, i + steps + 2, i + 1)",
            "(i, i + 1, i + steps + 2, i + steps + 1)",
            {"mesh"},
        ),
        (
            "(i, i + steps + 1, i + steps + 2, i + 1) for i in starts",
            "(i + 1, i, i + steps + 1, i + steps + 2) for i in starts[::-1]",
            set(),
        ),
    ],
    "lab9": [
        ("(a, d, c), (b, c, d)", "(a, c, d), (b, d, c)", {"flip"}),
        ("3 / 16 if len(ring) == 3 else ", "", {"loop"}),
        ("(a, ab, ca), (b, bc, ab)", "(a, ca, ab), (b, bc, ab)", {"loop"}),
        ("doubled / 6", "doubled / 2", {"curvature"}),
        ("(a, d, c), (b, c, d)", "(d, b, c), (c, a, d)", set()),
    ],
    "lab10": [
        ("q = -q if p @ q < 0 else q", "pass", {"slerp"}),
        ("np.cross(u, v), s * t", "np.cross(v, u), s * t", {"quaternions"}),
        (
            "matrix @ transforms.rotation(angle, Z)",
            "transforms.rotation(angle, Z) @ matrix",
            {"forward", "inverse"},
        ),
        ("points @ matrix.T", "points @ matrix", {"skinning"}),
        ("in reversed(range(len(angles)))", "in range(len(angles))", set()),
        ("angles = list(angles)", "angles = [10.0] * len(angles)", {"inverse"}),
    ],
    "lab11": [
        ("if t > EPSILON), np.inf)", "if t >= 0), np.inf)", {"sphere", "shadow", "path"}),
        (
            "max(np.minimum(*ends).max(), 0)",
            "np.minimum(*ends).max()",
            {"hierarchy"},
        ),
        (
            "unit(normal + unit(rng.normal(size=3)))",
            "(way := unit(rng.normal(size=3))) * np.sign(way @ normal)",
            {"path"},
        ),
        ("return ball.color * path(", "return ball.color / 2 * path(", {"path"}),
        ("rng, bounces - 1)", "rng, min(bounces - 1, 1))", {"path"}),
        ("0) <= np.maximum(*ends)", "0) < np.maximum(*ends)", {"hierarchy"}),
        (
            "return min(own + [",
            "return min([t for t in own if t < np.inf][:1] + [np.inf] + [",
            {"hierarchy"},
        ),
        (
            "unit(normal + unit(rng.normal(size=3)))",
            "unit(normal - unit(rng.normal(size=(2, 3))[1]))",
            set(),
        ),
    ],
    "lab12": [
        ("cross(N, T)", "cross(T, N)", {"normal_map"}),
        ("reflect(point - eye", "reflect(eye - point", {"environment"}),
        (".r + bias", ".r - bias", {"shadow_map"}),
        (
            "float a2 = pow(roughness, 4.0)",
            "float a2 = roughness * roughness",
            {"distribution", "brdf"},
        ),
        (
            "reflect(point - eye, normal)",
            "point - eye + 2.0 * dot(eye - point, normal) * normal",
            set(),
        ),
    ],
    "lab13": [
        ("np.add.at(f, a, pull)", "f[a] += pull", {"forces", "constraints", "cloth"}),
        ("v + dt * acceleration(x)", "v + dt * acceleration(x + dt * v)", {"euler"}),
        ("np.minimum(rest, lengths)", "rest", {"constraints"}),
        ("new[pins] = x[pins]", "pass", {"cloth"}),
        ("return np.array(pairs)", "return np.array(pairs)[::-1, ::-1]", set()),
    ],
    "lab14": [
        (
            "np.sqrt(u[:, 0]), 2 * np.pi * u[:, 1]",
            "u[:, 0], 2 * np.pi * u[:, 1]",
            {"disc", "hemisphere", "tracer"},
        ),
        (
            "np.sqrt(u[:, 0]), 2 * np.pi * u[:, 1]",
            "np.sqrt(1 - u[:, 1]), -2 * np.pi * u[:, 0]",
            set(),
        ),
    ],
    "lab15": [
        ("[[ac, ad, bd], [ac, bd, bc]]", "[[ac, ad, bd], [ac, ad, bc]]", {"tetrahedra"}),
        ("[[ac, ad, bd], [ac, bd, bc]]", "[[ad, bd, bc], [ac, ad, bc]]", set()),
    ],
    "lab16": [
        ("np.argsort(depths)", "np.argsort(-depths)", {"composite"}),
    ],
}
