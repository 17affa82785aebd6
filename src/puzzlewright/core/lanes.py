"""Several 64-bit words side by side, which a kernel works on with one vector instruction.

Lanes take `&`, `|`, `^`, `+`, `-`, `<<` and `>>`, with other lanes or with one word for all. Numba
vectorises only long loops by itself. LLVM fits these to whatever registers the processor has.
"""

import operator
from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.extending import lower_builtin, models, register_model, type_callable

from puzzlewright.core.compiled import instruction

LANES = 8

Lanes: TypeAlias = Any
"""They exist only in machine code."""

_VECTOR = ir.VectorType(ir.IntType(64), LANES)
_WORD_BYTES = 8
_OPCODES = {
    "and": "and_",
    "or": "or_",
    "xor": "xor",
    "add": "add",
    "sub": "sub",
    "lshift": "shl",
    "rshift": "lshr",
}


class _LanesType(types.Type):  # type: ignore[misc]
    pass


_TYPE = _LanesType("lanes")
register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


@instruction
def load(typing_context: Any, words: Any, row: Any) -> Any:
    """One row of a flat array that has `LANES` words to a row."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, words, *arguments), align=_WORD_BYTES)

    return _TYPE(words, types.int64), emit


@instruction
def store(typing_context: Any, words: Any, row: Any, value: Any) -> Any:
    """Overwrite such a row, with lanes or with one word for all."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address = _address(context, builder, words, *arguments[:2])
        builder.store(_spread(builder, arguments[2]), address, align=_WORD_BYTES)

    return types.none(words, types.int64, value), emit


@instruction
def where_zero(typing_context: Any, lanes: Any) -> Any:
    """Every bit in the lanes that are zero, and none in the others."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.sext(builder.icmp_unsigned("==", arguments[0], _VECTOR(None)), _VECTOR)

    return _TYPE(_TYPE), emit


def _address(context: Any, builder: Any, array_type: Any, array: Any, row: Any) -> Any:
    data = context.make_array(array_type)(context, builder, array).data
    return builder.gep(builder.bitcast(data, _VECTOR.as_pointer()), [row])


def _spread(builder: Any, value: Any) -> Any:
    if value.type == _VECTOR:
        return value
    index = ir.IntType(32)
    first = builder.insert_element(_VECTOR(None), value, index(0))
    return builder.shuffle_vector(first, first, ir.VectorType(index, LANES)(None))


def _define_operator(function: Any, opcode: str) -> None:
    operands = [(_TYPE, _TYPE), (_TYPE, types.uint64), (types.uint64, _TYPE)]

    def result_type(left: Any, right: Any) -> Any:
        return _TYPE if (left, right) in operands else None

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return getattr(builder, opcode)(*(_spread(builder, value) for value in arguments))

    type_callable(function)(lambda typing_context: result_type)
    for pair in operands:
        lower_builtin(function, *pair)(emit)


for _name, _opcode in _OPCODES.items():
    _define_operator(getattr(operator, f"__{_name}__"), _opcode)
    _define_operator(getattr(operator, f"__i{_name}__"), _opcode)
