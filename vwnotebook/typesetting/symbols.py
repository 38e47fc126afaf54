"""The TeX commands that a formula may use. The package's font has a glyph for each."""

import string
import unicodedata
from typing import NamedTuple


class Accent(NamedTuple):
    """The character that is drawn over a letter, and its size as a share of the letter's."""

    mark: str
    size: float = 1


def _table(entries: str) -> dict[str, str]:
    """Return a dict from words that are alternately a name and its character."""
    words = entries.split()
    return dict(zip(words[::2], words[1::2]))


def _greek_letters() -> dict[str, str]:
    """Return the Greek letters by TeX's names, which are nearly those of Unicode."""
    letters: dict[str, str] = {}
    for letter in "αβγδεζηθικλμνξοπρστυφχψω":
        name = unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda")
        letters |= {name: letter, name.title(): letter.upper()}
    return letters | _table(
        "epsilon ϵ  varepsilon ε  phi ϕ  varphi φ  vartheta ϑ  varpi ϖ  varrho ϱ  varsigma ς"
    )


_GREEK = _greek_letters()
_OPERATORS = _table(
    "cdot ⋅  times ×  div ÷  pm ±  mp ∓  ast ∗  star ⋆  circ ∘  bullet ∙  cap ∩  cup ∪  "
    "wedge ∧  land ∧  vee ∨  lor ∨  oplus ⊕  ominus ⊖  otimes ⊗  odot ⊙  setminus ∖"
)
_RELATIONS = _table(
    "le ≤  leq ≤  ge ≥  geq ≥  ne ≠  neq ≠  ll ≪  gg ≫  approx ≈  sim ∼  simeq ≃  cong ≅  "
    "equiv ≡  propto ∝  perp ⊥  parallel ∥  mid ∣  in ∈  notin ∉  subset ⊂  subseteq ⊆  "
    "supset ⊃  supseteq ⊇  to →  rightarrow →  gets ←  leftarrow ←  leftrightarrow ↔  "
    "uparrow ↑  downarrow ↓  Rightarrow ⇒  Leftarrow ⇐  Leftrightarrow ⇔  mapsto ↦"
)
_OTHER_SIGNS = _table(
    "infty ∞  partial ∂  nabla ∇  sum ∑  prod ∏  int ∫  iint ∬  oint ∮  angle ∠  triangle △  "
    "degree °  prime ′  ell ℓ  hbar ℏ  Re ℜ  Im ℑ  forall ∀  exists ∃  emptyset ∅  neg ¬  "
    "top ⊤  bot ⊥  dagger †  dots …  ldots …  cdots ⋯  langle ⟨  rangle ⟩  lfloor ⌊  rfloor ⌋  "
    "lceil ⌈  rceil ⌉  vert |  lvert |  rvert |  Vert ‖  lVert ‖  rVert ‖  | ‖  "
    "{ {  } }  $ $  % %  & &  # #  _ _"
)

SYMBOLS = _GREEK | _OPERATORS | _RELATIONS | _OTHER_SIGNS
"""The character for each command that stands for one, by its name without the backslash."""
KEYBOARD_SIGNS = {"-": "−", "*": "∗", "'": "′"}
"""The signs that TeX draws in place of those that are typed."""
DOUBLE_STRUCK = _table("C ℂ  H ℍ  N ℕ  P ℙ  Q ℚ  R ℝ  Z ℤ")

OPERATORS = frozenset([*_OPERATORS.values(), *"+−·"])
RELATIONS = frozenset([*_RELATIONS.values(), *"=<>:"])
OPENING_BRACKETS = frozenset("([{⟨⌊⌈")
CLOSING_BRACKETS = frozenset(")]}⟩⌋⌉")
PUNCTUATION = frozenset(",;")
LARGE_OPERATORS = frozenset("∑∏∫∬∮")
FUNCTIONS = frozenset(
    {"sin", "cos", "tan", "cot", "sec", "csc", "arcsin", "arccos", "arctan", "sinh", "cosh"}
    | {"tanh", "exp", "log", "ln", "min", "max", "lim", "sup", "inf", "det", "dim", "arg", "deg"}
)

ACCENTS = {
    "hat": Accent("ˆ"),
    "tilde": Accent("˜"),
    "bar": Accent("¯"),
    "dot": Accent("˙"),
    "ddot": Accent("¨"),
    "vec": Accent("→", size=0.65),
}
SPACES = {",": 3 / 18, ":": 4 / 18, ";": 5 / 18, "!": -3 / 18, " ": 1 / 3, "quad": 1, "qquad": 2}
"""The width of each command that is a space, in ems."""

ITALIC_LETTERS = frozenset([*string.ascii_letters, *filter(str.islower, _GREEK.values())])
"""The letters that are italic unless a command says otherwise. Greek capitals are upright."""
STYLED_CHARACTERS = frozenset([*string.ascii_letters, *string.digits, *_GREEK.values()])
"""The characters that can be italic or bold."""
