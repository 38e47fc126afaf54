"""Random small programs, whose results are exact in float32 so that any two runners must agree."""

import re

TYPES = ("int", "uint", "float", "bool", "vec3", "ivec2", "mat2")
# For each type, these are the templates of its expressions. `{type}` is an operand.
TEMPLATES = {
    "int": [
        "({int} + {int})",
        "({int} * {int})",
        "({int} ^ {int})",
        "({int} >> 3)",
        "({int} / 3)",
        "(({int} & 255) % 7)",
        "int({float})",
        "int({uint})",
        "{ivec2}.y",
        "clamp({int}, -9, 9)",
        "table[{int} & 3]",
        "({bool} ? {int} : {int})",
    ],
    "uint": [
        "({uint} * 747796405u)",
        "({uint} - {uint})",
        "({uint} >> ({int} & 15))",
        "uint({int})",
        "(~{uint} % 13u)",
        "max({uint}, {uint})",
    ],
    "float": [
        "mod({float} + {float}, 16.0)",
        "floor(mod({float} * {float}, 8.0))",
        "float({int} & 7)",
        "min({float}, {float})",
        "{vec3}.z",
        "mod(dot({vec3}, {vec3}), 8.0)",
        "step({float}, {float})",
        "{mat2}[{int} & 1].y",
        "{vec3}[{int} & 1]",
        "abs(-{float})",
    ],
    "bool": [
        "({int} < {int})",
        "({float} >= {float})",
        "({bool} && {bool})",
        "({bool} ^^ {bool})",
        "({ivec2} == {ivec2})",
        "any(lessThan({vec3}, {vec3}))",
        "(!{bool})",
    ],
    "vec3": [
        "vec3({float}, {float}, {float})",
        "{vec3}.zxy",
        "mod({vec3} * {float}, 8.0)",
        "mod(cross({vec3}, {vec3}), 8.0)",
        "vec3(mod({mat2} * {vec3}.xy, 8.0), {float})",
        "mix({vec3}, {vec3}, bvec3({bool}))",
    ],
    "ivec2": [
        "ivec2({int}, {int})",
        "({ivec2} * {int})",
        "ivec2({vec3})",
        "{ivec2}.yx",
        "({ivec2} & {ivec2})",
    ],
    "mat2": [
        "mat2({float})",
        "mat2({vec3}, {float})",
        "transpose({mat2})",
        "matrixCompMult({mat2}, mat2(0, 1, 1, 0))",
    ],
}
# Pixels go in blocks of 2x2: SwiftShader gets nested loops wrong where a block's pixels diverge.
LOCAL_DECLARATIONS = """int i = int(gl_FragCoord.x) / 2; uint u = uint(gl_FragCoord.y) / 2u; float f = float(i & 7); bool b = (u & 1u) == 0u;
vec3 v = vec3(f, u & 3u, 2); ivec2 p = ivec2(gl_FragCoord.yx) / 2; mat2 m = mat2(v, 1); int table[4] = int[](3, i, 7, p.x);"""
VARIABLE_OF_TYPE = dict(zip(TYPES, "iufbvpm"))
LEAF_PROBABILITY = 0.15


def random_expression(rng, type_name, depth):
    """Return an expression of a type, with operators nested up to this depth."""
    if depth == 0 or rng.random() < LEAF_PROBABILITY:
        return VARIABLE_OF_TYPE[type_name]
    template = str(rng.choice(TEMPLATES[type_name]))
    return re.sub(r"{(\w+)}", lambda match: random_expression(rng, match[1], depth - 1), template)


def random_statements(rng, depth, jumps, call_weight):
    """Return one to three statements, which may use these `jumps` and nest up to this depth.

    `call_weight` is how likely a call of `helper` is, beside each other simple statement.
    """

    def expression(type_name):
        return random_expression(rng, type_name, 2)

    def body(*more_jumps):
        return random_statements(rng, depth - 1, [*jumps, *more_jumps], call_weight)

    def helper_call():
        return f"u ^= helper({expression('int')}, v, p.y);"

    def if_else():
        return f"if ({expression('bool')}) {{ {body()} }} else {{ {body()} }}"

    def for_loop():
        header = "for (int k = 0; k < (p.x & 7) && k < 9; k++)"
        return f"{header} {{ i += k; {body('break', 'continue')} }}"

    def do_loop():
        counter = f"int n = {expression('int')} & 3;"
        return f"{{ {counter} do {{ {body('break', 'continue')} }} while (n-- > 0); }}"

    def switch():
        selector = f"{expression('int')} & 3"
        cases = f"case 0: {body('break')} default: {body()} break; case 2: {body()}"
        return f"switch ({selector}) {{ {cases} }}"

    assigned_type = str(rng.choice(TYPES))
    generators = [
        lambda: f"{VARIABLE_OF_TYPE[assigned_type]} = {expression(assigned_type)};",
        lambda: f"i += {expression('int')};",
        lambda: f"v.zx = {expression('vec3')}.xy;",
        lambda: f"table[{expression('int')} & 3] ^= {expression('int')};",
        lambda: f"if ({expression('bool')}) {rng.choice(jumps)};",
    ]
    generators += [helper_call] * call_weight
    if depth > 0:  # Each nested statement is twice as likely as a simple one.
        generators += [if_else, for_loop, do_loop, switch] * 2

    statements = []
    for _ in range(rng.integers(1, 4)):
        generate = generators[rng.integers(len(generators))]
        statements.append(generate())
    return "\n".join(statements)


def program(rng):
    """Return a fragment shader that draws a hash of the results of random statements."""
    return f"""
uint total = 0u;
uint helper(int seed, inout vec3 w, out int back) {{
  {LOCAL_DECLARATIONS} back = seed; total += uint(seed);
  {random_statements(rng, 2, ["return u"], 0)}
  w = v; back = i; return u + uint(table[1]);
}}
uint checksum() {{
  {LOCAL_DECLARATIONS}
  {random_statements(rng, 2, ["return u + uint(i)"], 2)}
  {random_statements(rng, 2, ["return uint(i)"], 2)}
  return u + uint(i + p.x * 3 + p.y * 5 + table[i & 3] + int(b) + int(f + dot(v, vec3(1, 2, 3)) + m[0][1]));
}}
void main() {{
  uint h = checksum(); h = (h + total) * 2654435761u;
  fragColor = vec4(vec3(uvec3(h >> 24, h >> 16, h >> 8) & 255u) / 255.0, 1);
}}"""
