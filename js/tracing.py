"""Translate a record's `compute` functions to TypeScript, by running them on expressions."""

import numpy as np

TEMPLATES = {
    np.add: "({} + {})",
    np.subtract: "({} - {})",
    np.multiply: "({} * {})",
    np.divide: "({} / {})",
    np.power: "({} ** {})",
    np.negative: "(-{})",
    np.absolute: "Math.abs({})",
    np.sqrt: "Math.sqrt({})",
    np.cos: "Math.cos({})",
    np.sin: "Math.sin({})",
    np.minimum: "Math.min({}, {})",
    np.maximum: "Math.max({}, {})",
    np.where: "({} ? {} : {})",
    # A flag is the number 0 or 1, as it is in a table.
    np.equal: "Number({} === {})",
    np.not_equal: "Number({} !== {})",
    np.less: "Number({} < {})",
    np.less_equal: "Number({} <= {})",
    np.greater: "Number({} > {})",
    np.greater_equal: "Number({} >= {})",
    np.bitwise_and: "({} & {})",
    np.bitwise_or: "({} | {})",
    np.invert: "(1 - {})",
}
"""The TypeScript for each NumPy function that may be used. Indexing and column_stack work too."""


class Expressions(np.lib.mixins.NDArrayOperatorsMixin):
    """An array of TypeScript expressions, on which NumPy's functions build longer ones."""

    def __init__(self, texts):
        self.texts = np.array(texts, object)

    def __len__(self):
        return len(self.texts)

    def __getitem__(self, index):
        return Expressions(self.texts[index])

    def __bool__(self):
        raise TypeError("a computed column cannot branch on a value; use np.where")

    def __array_ufunc__(self, function, _method, *operands):
        return apply(function, operands)

    def __array_function__(self, function, _types, operands, _keywords):
        if function is np.column_stack:
            return Expressions(np.column_stack([texts_of(column) for column in operands[0]]))
        return apply(function, operands)


def texts_of(operand):
    """Return the array of expressions for an operand, which may be a number or an array of them."""
    if isinstance(operand, Expressions):
        return operand.texts
    return np.vectorize(lambda number: f"({float(number)!r})", [object])(operand)


def apply(function, operands):
    if function not in TEMPLATES:
        raise TypeError(f"a computed column uses np.{function.__name__}; add it to TEMPLATES")
    fill_in = np.vectorize(TEMPLATES[function].format, [object])
    return Expressions(fill_in(*map(texts_of, operands)))


def typescript_compute(record):
    """Return the method that fills in the computed columns of one row, if the record has any."""
    if not record.compute:
        return ""
    row = Expressions([[f"rows[offset + {i}]" for i in range(record.width)]])
    statements = []
    for compute in record.compute:
        for name, values in compute(lambda name: record.get(row, name)).items():
            for place, text in zip(record.get(row, name).texts.flat, texts_of(values).flat):
                statements.append(f"    {place} = {text};\n")
    body = "".join(statements)
    return f"  compute(rows: Record<number, number>, offset: number): void {{\n{body}  }},\n"
