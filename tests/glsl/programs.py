"""Random small programs, whose results are exact in float32 so that any two runners must agree."""

TYPES = ("int", "uint", "float", "bool", "vec3", "ivec2", "mat2")
FORMS = {
    "int": "({int} + {int})|({int} * {int})|({int} ^ {int})|({int} >> 3)|({int} / 3)|(({int} & 255) % 7)|int({float})|int({uint})|{ivec2}.y|clamp({int}, -9, 9)|table[{int} & 3]|({bool} ? {int} : {int})",
    "uint": "({uint} * 747796405u)|({uint} - {uint})|({uint} >> ({int} & 15))|uint({int})|(~{uint} % 13u)|max({uint}, {uint})",
    "float": "mod({float} + {float}, 16.0)|floor(mod({float} * {float}, 8.0))|float({int} & 7)|min({float}, {float})|{vec3}.z|mod(dot({vec3}, {vec3}), 8.0)|step({float}, {float})|{mat2}[{int} & 1].y|{vec3}[{int} & 1]|abs(-{float})",
    "bool": "({int} < {int})|({float} >= {float})|({bool} && {bool})|({bool} ^^ {bool})|({ivec2} == {ivec2})|any(lessThan({vec3}, {vec3}))|(!{bool})",
    "vec3": "vec3({float}, {float}, {float})|{vec3}.zxy|mod({vec3} * {float}, 8.0)|mod(cross({vec3}, {vec3}), 8.0)|vec3(mod({mat2} * {vec3}.xy, 8.0), {float})|mix({vec3}, {vec3}, bvec3({bool}))",
    "ivec2": "ivec2({int}, {int})|({ivec2} * {int})|ivec2({vec3})|{ivec2}.yx|({ivec2} & {ivec2})",
    "mat2": "mat2({float})|mat2({vec3}, {float})|transpose({mat2})|matrixCompMult({mat2}, mat2(0, 1, 1, 0))",
}
# Pixels go in blocks of 2x2: SwiftShader gets nested loops wrong where a block's pixels part ways.
START = """int i = int(gl_FragCoord.x) / 2; uint u = uint(gl_FragCoord.y) / 2u; float f = float(i & 7); bool b = (u & 1u) == 0u;
vec3 v = vec3(f, u & 3u, 2); ivec2 p = ivec2(gl_FragCoord.yx) / 2; mat2 m = mat2(v, 1); int table[4] = int[](3, i, 7, p.x);"""
NAMES = dict(zip(TYPES, "iufbvpm"))


def expression(rng, kind, depth):
    if depth == 0 or rng.random() < 0.15:
        return NAMES[kind]
    text = str(rng.choice(FORMS[kind].split("|")))
    while "{" in text:
        start, end = text.index("{"), text.index("}")
        text = text[:start] + expression(rng, text[start + 1 : end], depth - 1) + text[end + 1 :]
    return text


def statements(rng, depth, jumps, calls):
    def of(kind):
        return expression(rng, kind, 2)

    def inner(*more):
        return statements(rng, depth - 1, [*jumps, *more], calls)

    kind = str(rng.choice(TYPES))
    simple = [
        lambda: f"{NAMES[kind]} = {of(kind)};",
        lambda: f"i += {of('int')};",
        lambda: f"v.zx = {of('vec3')}.xy;",
        lambda: f"table[{of('int')} & 3] ^= {of('int')};",
        lambda: f"if ({of('bool')}) {rng.choice(jumps)};",
        *[lambda: f"u ^= helper({of('int')}, v, p.y);"] * calls,
    ]
    nested = [
        lambda: f"if ({of('bool')}) {{ {inner()} }} else {{ {inner()} }}",
        lambda: (
            f"for (int k = 0; k < (p.x & 7) && k < 9; k++) {{ i += k; {inner('break', 'continue')} }}"
        ),
        lambda: (
            f"{{ int n = {of('int')} & 3; do {{ {inner('break', 'continue')} }} while (n-- > 0); }}"
        ),
        lambda: (
            f"switch ({of('int')} & 3) {{ case 0: {inner('break')} default: {inner()} break; case 2: {inner()} }}"
        ),
    ]
    makers = simple + nested * 2 * (depth > 0)
    return "\n".join(makers[rng.integers(len(makers))]() for _ in range(rng.integers(1, 4)))


def program(rng):
    return f"""
uint total = 0u;
uint helper(int given, inout vec3 w, out int back) {{
  {START} back = given; total += uint(given);
  {statements(rng, 2, ["return u"], 0)}
  w = v; back = i; return u + uint(table[1]);
}}
uint whole() {{
  {START}
  {statements(rng, 2, ["return u + uint(i)"], 2)}
  {statements(rng, 2, ["return uint(i)"], 2)}
  return u + uint(i + p.x * 3 + p.y * 5 + table[i & 3] + int(b) + int(f + dot(v, vec3(1, 2, 3)) + m[0][1]));
}}
void main() {{
  uint h = whole(); h = (h + total) * 2654435761u;
  fragColor = vec4(vec3(uvec3(h >> 24, h >> 16, h >> 8) & 255u) / 255.0, 1);
}}"""
