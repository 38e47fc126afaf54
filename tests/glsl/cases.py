"""Small valid and invalid shaders, one on each line.

In a case, what comes before `@` is global, and what comes after it is the body of main. `⏎` is a
line break. A `VALID` case sets `ok`. An `INVALID` case is followed by `→` and part of its error.

The GLSL variables `one` and `zero` are 1.0 and 0, but are not constant. `odd` is true in every
other column of pixels, so that lanes diverge.
"""

HEADER = "#version 300 es\nprecision highp float;\nout vec4 result;\n"
MAIN = """
void main() {{
  float one = step(-1.0, gl_FragCoord.x); int zero = int(one) - 1; bool ok = true, odd = int(gl_FragCoord.x) % 2 == 1;
  {}
  result = ok ? vec4(0, 1, 0, 1) : vec4(1, 0, 0, 1);
}}"""


def shader_code(case):
    """Return the complete fragment shader for a case."""
    global_code, _, body = case.replace("⏎", "\n").rpartition("@")
    return HEADER + global_code + MAIN.format(body)


VALID = r"""
ok = 7 / 2 == 3 && (zero - 7) / 2 == -3 && 7 % (zero + 4) == 3 && 010 == 8 && 0x1Fu == 31u;
ok = 2147483647 + int(one) == -2147483648 && uint(zero) - 1u == 4294967295u && 0xFFFFFFFF == -1;
uint h = 123456789u + uint(zero); h *= 747796405u; h ^= h >> 16; ok = h == (123456789u * 747796405u ^ 123456789u * 747796405u >> 16);
ok = (zero - 8 >> 1) == -4 && (1u << 31 >> zero + 31) == 1u && ~zero == -1 && (ivec2(4, 8) >> uvec2(1, 2)) == ivec2(2);
ok = 16777216.0 * one + one == 16777216.0 && 1.f + .5e1 + 2E-1F * 0. == 6.;
ok = int(-1.7 * one) == -1 && bool(0.1) && float(true) == one && ivec2(vec4(2.5)) == ivec2(2) && float(vec2(3, 4)) == 3.0;
vec4 v = vec4(vec2(1, 2), 3, true); v.wx = v.xz; v.zyx.xy += 1.0; ok = v == vec4(3, 3, 4, 1) && v.rgb.ts == vec2(3);
vec3 v = vec3(1, 2, 3); int i = int(odd); v[i] = 9.0; ok = v[i] == 9.0 && v.zy[zero] == 3.0 && v[1 - i] == (odd ? 1.0 : 2.0);
mat2x3 m = mat2x3(1, 2, 3, 4, 5, 6) * one; ok = m * vec2(1, 2) == vec3(9, 12, 15) && vec3(1, 0, 1) * m == vec2(4, 10) && transpose(m) * m == mat2(14, 32, 32, 77);
mat3 m = mat3(mat2(2.0 * one)); m[1].x = 5.0; m[int(odd)][2] = 7.0; ok = m[2] == vec3(0, 0, 1) && m[1][0] == 5.0 && m[0].z + m[1].z == 7.0 && vec4(mat2(m)) == vec4(2, 0, 5, 2);
mat2 m = mat2(1, 2, 3, 4) * one; m *= m; m += 1.0; m++; vec2 v = vec2(1, 0); v *= m; ok = -m / 2.0 == mat2(-4.5, -6, -8.5, -12) && v == vec2(9, 17);
mat2 m = mat2(2, 0, 1, 4) * one; ok = determinant(m) == 8.0 && inverse(m) == mat2(0.5, 0, -0.125, 0.25) && outerProduct(vec3(1, 2, 3), vec2(1, one + one))[1] == vec3(2, 4, 6) && matrixCompMult(m, m)[1][1] == 16.0;
const float T[] = float[](1., 2., 3.); const int N = T.length() + int(T[1]); @ float[N] a; a[4] = T[int(odd)]; ok = a.length() == 5 && a[4] == (odd ? 2. : 1.);
float[2] f(float a[2]) { a[0] = 5.; return a; } @ float a[2] = float[2](1., 2.), b[] = f(a); ok = a != b && b == float[](5., 2.) && f(a)[1] == 2. && (f(a)).length() == 2;
int n = 0; int[2] f() { n++; return int[2](0, 0); } @ int k = f().length(); ok = n == 1 && k == 2;
struct A { vec2 v; int n[2]; }; struct B { A a[2]; bool b; } g; @ g.a[int(odd)].n[zero + 1] = 4; g.a[0].v.y = 2.; B h = g; ok = h == g && h.a[int(odd)].n[1] == 4; h.b = !h.b; ok = ok && h != g;
struct S { float x; }; const S s = S(2.); float a[int(s.x)]; @ struct S { int y; } t = S(3); { struct { int z; } u; u.z = t.y; ok = u.z == 3 && a.length() == 2; }
int f(int a) { return 1; } int f(float a) { return 2; } int f(vec2) { return 3; } int f(void) { return 4; } @ ok = f(1) + f(1.) * 10 + f(vec2(0)) * 100 + f() * 1000 == 4321;
void f(in int a, out int b, inout int c, const int d) { b = a + d; c *= 2; a = 0; } @ int a = 1; ivec2 v = ivec2(3); if (odd) f(a, v.y, v.x, 5); ok = a == 1 && v == (odd ? ivec2(6) : ivec2(3));
void f(out int a) { a = 7; } @ int i = 0, v[2] = int[](0, 0); f(v[i++]); v[--i] += 1; ok = i == 0 && v[0] == 8 && v[1] == 0;
float later(float); float first() { return later(1.); } float later(float x) { return x + 1.; } @ ok = first() == 2.;
int f(bool b) { for (int i = 0; i < 9; i++) { if (b && i == 3) return i; } return -1; } @ ok = f(odd) == (odd ? 3 : -1);
int n = 0; bool f() { n++; return true; } @ bool a = odd && f(), b = odd || f(), c = odd ^^ f(); int d = odd ? n++ : n--; ok = n == (odd ? 3 : 1) && d == 2 && c != odd;
int s = 0; for (int i = 0; i < 9; i++) { if (i % 2 == int(odd)) continue; if (i > 5) break; s += i; } ok = s == (odd ? 6 : 9);
int i = 0, s = 0; while (i < (odd ? 3 : 5)) { i++; s += i; } do { s++; if (odd) continue; s++; } while (false); ok = s == (odd ? 7 : 17);
int i = 3, n = 0; while (bool go = i-- > 0) n += int(go); for (; bool more = n < 5;) n++; for (;;) { break; } ok = n == 5;
int s = 0; for (int i = 0, j = 4; i < j; i++, j--) for (int k = 0; k < 9; k++) { if (k > int(odd)) break; s++; } ok = s == (odd ? 4 : 2);
int s = 0; for (int i = 0; i < 4; i++) { switch (i + int(odd)) { case 0: s += 1; case 1: s += 10; break; default: s += 100; case 3: continue; } s += 1000; } ok = s == (odd ? 1210 : 2121);
int s = 0; switch (uint(odd)) { case 0u: int t = 5; s = t; case 1u: t = 2; s += t; } switch (s) { default: ; } ok = s == (odd ? 2 : 7);
int x = 1; @ int x = x + 1; { int x = x * 2, y = x; ok = y == 4; } if (odd) int x = 9; float length = 3.; ok = ok && x == 2 && length == 3.;
int a = zero, b = (a++, a += 2, a * 2), c = a = 5; ok = b == 6 && c == 5 && a++ + ++a == 12 && - -a == 7 && !!true;
#define SQ(x) ((x) * (x))⏎#define NEG -1⏎#define CALL SQ⏎@ ok = SQ(1 + 2) == 9 && -NEG == 1 && CALL(2) == 4 && __VERSION__ == 300 && GL_ES == 1;
#define A 2⏎#if defined(A) && A * 2 > 3 || defined B⏎#define R 1⏎#elif 1⏎#error no⏎#else⏎#foo⏎#endif⏎#undef A⏎#ifndef A⏎#define A 3⏎#endif⏎#define A 3⏎#⏎#pragma debug(on)⏎@ ok = R + A == 4;
#define LONG 1 + \⏎ 2 /* a⏎b */ + 3 // c \⏎ + 4⏎@ in\⏎t a = LONG; /* é ' " */⏎ok = a == 6 && __LINE__ == 13;
#line 40⏎const int L = __LINE__;⏎@ ok = L == 40;
ok = mod(-one, 3.) == 2. && fract(-0.25 * one) == 0.75 && trunc(-1.5 * one) == -1. && roundEven(2.5 * one) == 2. && sign(zero - 4) == -1 && abs(vec2(-one)) == vec2(1) && ceil(0.1) == one;
float whole, part = modf(-2.5 * one, whole); ok = whole == -2. && part == -0.5 && clamp(ivec2(-3, 9), zero, 5) == ivec2(0, 5) && max(uvec2(1, 7), 3u).x == 3u;
ok = mix(vec2(0), vec2(4), bvec2(odd, true)) == vec2(odd ? 4 : 0, 4) && mix(2., 4., 0.5 * one) == 3. && step(1., vec2(0.5, one)) == vec2(0, 1) && smoothstep(0., 2., one) == 0.5;
ok = abs(atan(one, -1.) - radians(135.)) < 1e-3 && abs(pow(2. * one, 3.) - exp2(3.)) < 1e-3 && abs(log(exp(one)) - cosh(0.)) < 1e-3 && abs(inversesqrt(4. * one) - sin(asin(0.5))) < 1e-3;
vec3 n = vec3(0, one, 0), i = vec3(0.6, -0.8, 0); ok = reflect(i, n) == abs(i) && refract(i, n, 2.) == vec3(0) && faceforward(n, n, n) == -n && cross(n, n.xzy) == n.yxz && distance(one, 4.) == 3. && normalize(-3. * one) < -0.99;
ok = all(lessThan(ivec2(zero), ivec2(1))) && !any(not(equal(bvec2(odd), bvec2(odd)))) && isinf(uintBitsToFloat(0x7F800000u + uint(zero))) && floatBitsToInt(one) == 0x3F800000 && !isnan(one);
ok = packHalf2x16(vec2(one, -2)) == 0xC0003C00u && packSnorm2x16(vec2(-one, 2)) == 0x7FFF8001u && unpackUnorm2x16(packUnorm2x16(vec2(one, 0))) == vec2(1, 0) && unpackHalf2x16(0x3C00u + uint(zero)).x == 1.;
const vec2 V = normalize(vec2(3, 4)) * 5.; const int N = int(V.y + 0.5) + (true ? 1 : 2); @ float D = dFdx(1.); bool a[N]; ok = a.length() == 5 && D == 0. && gl_MaxDrawBuffers >= 4;
ok = dFdx(gl_FragCoord.x * 2.) == 2. && dFdy(gl_FragCoord.xy) == vec2(0, 1) && fwidth(gl_FragCoord.x - gl_FragCoord.y) == 2.;
uniform float a, b[2]; struct S { ivec2 v; }; uniform S s; uniform highp sampler2D t; vec4 f(sampler2D u) { return texture(u, vec2(0)); } @ ok = a + b[1] == 0. && s.v.x == 0 && f(t).r == 0.;
layout(std140) uniform; layout(std140) uniform Block { layout(row_major) mat2 m; float x; }; uniform Other { int y; } other; @ ok = x == 0. && other.y == 0;
precision mediump int; precision lowp samplerCube; uniform samplerCube sky; invariant result; highp float f(lowp int a) { mediump vec2 v; float; return 1.; } @ precision highp float; ok = f(1) == 1.;
struct Light { float power; }; float map(vec3 p) { return p.x; } float reach = 2., time = 3.; vec3 material(Light l) { return vec3(l.power); } @ ok = map(material(Light(reach))) + time == 5.;
#define EPS 1e-3⏎#define S(x) (x)⏎@ ok = EPS == 0.001 && S(2.0E+1) - S(1e-1) > 19.;
float a = 1., x = 2., _x = 3.; struct Light { float p; }; uniform Light sun; @ float u_a = 5., MAX_LIGHTS = a; ok = x + _x == u_a && MAX_LIGHTS == 1. && sun == Light(0.);
if (odd) if (zero == 1) ok = false; else ok = true; else; ;; float _a, a_, A1;
""".strip().split("\n")

_INVALID_LINES = r"""
float x = max(one, 0); → max(float, int): write 0.0
float x = one * 2; → float * int: write 2.0
float x = one + zero; → write float(zero)
float x = 1; → write 1.0
float f() { return 1; } @ → write 1.0
float x = 1f; → write 1.0
float x = one % 2.; → mod(x, y)
float x = (float) zero; → no casts
float x = 1.⏎x = 2.; → a ; is missing
float x = (1. + 2.; → is a ) missing
if (one) {} → a condition must be bool
if (zero = 1) {} → write ==
vec3 v = vec4(1); → must be vec3
vec3 v = vec3(1, 2); → takes 3 numbers
vec2 v = vec2(1, 2, 3); → takes 2 numbers
vec2 v = vec2(); → made of
mat2 m = mat2(mat2(1), 1.); → nothing more
bool b = vec2(1) < vec2(2); → lessThan
vec2 v = vec2(1) + vec3(1); → vec2 + vec3
vec3 v = mat2(1) * vec3(1); → mat2 * vec3
one *= vec2(1); → cannot hold
uint u = 1u + 1; → uint + int
int i = 1 << ivec2(1); → int << ivec2
bvec2 b = !bvec2(true); → does not take
ok++; → does not take
ok = ok & ok; → bool & bool
vec2 v; v.z; → it has xy
vec4 v; v.xg; → no .xg
vec4 v; v.xxxxx; → no .xxxxx
one.x; → float has no .x
vec2 v; v.xx = v; → each component once
vec2 v; v[2]; → no 2
float a[2]; a[-1]; → no -1
float a[2]; a[one]; → write int(one)
one[0]; → no elements
vec2 v; v.length(); → write length(v)
float a[zero]; → constant whole number
float a[0]; → above 0
float a[]; → size
float a[(1, 2)]; → size
float a[2][2]; → not expected
float[2] a[2]; → arrays of arrays
float a[2] = float[](1., 2., 3.); → must be float[2]
float a[2] = float[2](1, 2); → write 1.0 and 2.0
float a[2], b[2]; ok ? a : b; → use if
float a[2]; (1, a); → comma
float a[2], b[2]; a += b; → no meaning
tiem; → not declared
int one; → already declared
for (int i = 0; i < 2; i++) { int i; } → already declared
for (int i = 0; i < 2; i++) {} i = 1; → not declared
void f(int a) { int a; } @ → already declared
int f; void f() {} @ → already declared
float sin(int x) { return 1.; } @ → built-in
float sin = 1.; sin(1.); → not a function
int f() { return f(); } @ → no recursion
void g(); void f() { g(); } void g() { f(); } @ → no recursion
void f(); @ f(); → has no body
void f() {} void f() {} @ → already has a body
int f(); float f() { return 1.; } @ → differently
void f(in int a); void f(out int a) {} @ → differently
int f() {} @ → must return int
int f() { return; } @ → returns int
void f() { return 1; } @ → returns nothing
void f(void a) {} @ → not void
void f(const out int a) {} @ → cannot be out
void f(const int a) { a = 1; } @ → read only
void f(out int a) {} @ f(1); → cannot be assigned
void f(); → outside all others
void f() {} @ int a = f(); → this is void
(one + one)++; → not a variable
const int a = 1; a = 2; → constant
const int a; → needs a value
const float a = one; → from constants
uniform float u; float g = u; @ → from constants
int f() { return 1; } const int a = f(); @ → from constants
uniform float u = 1.; @ → cannot be given a value
uniform float u; @ u = 1.; → a uniform
gl_FragCoord.x = 1.; → an input
uniform float u; → cannot be uniform
in int i; @ → write flat in
in bool b; @ → cannot go in or out
in flat int i; @ → out of order
flat uniform int i; @ → between the stages
invariant in float x; @ → only an output
out vec4 second; @ → only one output
layout(binding = 0) uniform float u; @ → no such layout
highp bool b; → no precision
precision highp vec2; @ → default precision
void v; → cannot be void
sampler2D s; → must be a uniform
uniform sampler2D s, t; @ s == t; → no meaning
uniform sampler2D s[2]; @ texture(s[zero], vec2(0)); → must be constant
uniform sampler2D s; @ textureOffset(s, vec2(0), ivec2(zero)); → must be constant
uniform sampler2D s; @ texture(s, vec3(0)); → it takes
struct S {}; @ → not expected
struct S { int a, a; }; @ → name of its own
struct S { const int a; }; @ → cannot be const
struct S { struct T { int a; } t; }; @ → outside the other
struct S { int a; }; @ S s = S(1.); → it takes (int)
struct S { int a; }; struct T { int a; }; @ S s = T(1); → must be S
struct S { int a; }; @ S(1).b; → it has a
break; → only in a loop
switch (zero) { case 0: continue; } → only in a loop
switch (one) { default: break; } → takes an int
switch (zero) { case 0u: break; } → must be int
switch (zero) { case zero: break; } → must be constant
switch (zero) { case 0: case 0: break; } → twice
switch (zero) { ok = true; case 0: break; } → starts with a case
switch (zero) { case 0: } → needs a statement
switch (zero) { case 0: { case 1: break; } } → directly inside
float half; → reserved
int gl_x; → reserved
int a__b; → reserved
int vec2; → reserved
int in; → not expected
int i = 4294967296; → 32 bits
int i = 09; → not a number
int é; → cannot be in GLSL
/* never closed → has no */
#define A 1⏎#define A 2⏎@ → already defined
#define GL_MINE 1⏎@ → cannot be the name
#undef __LINE__⏎@ → cannot be the name
#define F(a, a) a⏎@ → names that differ
#define F(a) a⏎@ F(1, 2); → requires 1 arguments
#if NOTHING⏎#endif⏎@ → macros that are defined
#if 1⏎@ → unterminated
#endif⏎@ → misplaced
#if 1⏎#else⏎#else⏎#endif⏎@ → cannot follow
#ifdef⏎#endif⏎@ → one name
#if⏎#endif⏎@ → #
#error stop⏎@ → stop
#include "secret"⏎@ → no directive #include
#extension GL_made_up : require⏎@ → no extensions
#extension GL_OES_standard_derivatives : require⏎@ → no extensions
gl_FragData[0]; → not declared
gl_NormalMatrix; → not declared
#extension all : warn⏎@ → before any code
const float D = dFdx(1.); → from constants
#version 300 es⏎@ → must come first
""".strip().split("\n")

INVALID = [tuple(line.rsplit(" → ", 1)) for line in _INVALID_LINES]
