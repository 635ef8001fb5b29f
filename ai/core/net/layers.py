"""The arithmetic of small networks, as vector instructions.

A layer's inputs are a list of those that are not zero, so a one-hot input or an idle unit costs
nothing. Left to itself numba keeps the sums in memory and is several times slower. Nothing is
reordered or fused, so every processor gets the same sums.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import config, types
from numba.core import cgutils
from numba.core.codegen import get_host_cpu_features
from numba.extending import intrinsic

from ai.core.jit import Struct, inline, kernel, lowest_bit, wide

COLUMNS = 64
"""So many sums make a vector. A layer is padded with idle units to a multiple of it."""
MOST_UNITS = 512
MOST_WEIGHTS = 2_500_000
_MOST_INPUTS = 1_000
_FEATURES = get_host_cpu_features() if config.CPU_FEATURES is None else config.CPU_FEATURES
_AT_ONCE = 4 if "+avx512f" in _FEATURES else 1
"""Vectors summed in one pass over the inputs: as many as the registers hold."""

LAYERS = ("seat", "shift", "gate", "move", "value", "top", "outputs")
SEAT, SHIFT, GATE, MOVE, VALUE, TOP, OUTPUTS = range(len(LAYERS))

NETWORK = np.dtype([("start", "i8", 8), ("width", "i8", 8), ("weights", "f4", MOST_WEIGHTS)])
"""Of any size: each layer is a matrix of its `width`, from its `start` in `weights`."""
UNITS = np.dtype([("sums", "f4", MOST_UNITS)])
INPUTS = np.dtype([("count", "i8"), ("row", "i4", _MOST_INPUTS), ("value", "f4", _MOST_INPUTS)])

_FLOAT, _INT = ir.FloatType(), cgutils.int32_t
_VECTOR = ir.VectorType(_FLOAT, COLUMNS)


def _field(builder: Any, struct: Any, kind: np.dtype[np.void], name: str, element: Any) -> Any:
    assert kind.fields
    offset = cgutils.intp_t(kind.fields[name][1])
    start = builder.gep(builder.bitcast(struct, cgutils.voidptr_t), [offset])
    return builder.bitcast(start, element.as_pointer())


def _vector_at(builder: Any, floats: Any, offset: Any) -> Any:
    return builder.bitcast(builder.gep(floats, [offset]), _VECTOR.as_pointer())


def _shuffled(builder: Any, vector: Any, lanes: list[int]) -> Any:
    order = ir.Constant(ir.VectorType(_INT, len(lanes)), lanes)
    return builder.shuffle_vector(vector, vector, order)


def _put(_typing: Any, inputs: Any, _at: Any, values: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        counter = _field(builder, args[0], INPUTS, "count", cgutils.intp_t)
        rows = _field(builder, args[0], INPUTS, "row", _INT)
        numbers = _field(builder, args[0], INPUTS, "value", _FLOAT)
        count, at = builder.load(counter), builder.trunc(args[1], _INT)
        for place, kind in enumerate(values):
            if config.BOUNDSCHECK:
                cgutils.do_boundscheck(context, builder, count, cgutils.intp_t(_MOST_INPUTS))
            value = context.cast(builder, builder.extract_value(args[2], place), kind, types.int32)
            # A zero is written too, and then overwritten: that saves a branch.
            builder.store(builder.add(at, _INT(place)), builder.gep(rows, [count]))
            builder.store(builder.sitofp(value, _FLOAT), builder.gep(numbers, [count]))
            counts = builder.icmp_signed("!=", value, _INT(0))
            count = builder.add(count, builder.zext(counts, cgutils.intp_t))
        builder.store(count, counter)
        return builder.add(args[1], cgutils.intp_t(len(values)))

    return types.int64(inputs, types.int64, values), generate


def _must_end_at(_typing: Any, _at: Any, _end: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, args: Any) -> None:
        with cgutils.if_unlikely(builder, builder.icmp_signed("!=", *args)):
            message = "a block of inputs does not match its names"
            context.call_conv.return_user_exc(builder, AssertionError, (message,))

    return types.void(types.int64, types.int64), generate


def _sum_columns(
    _typing: Any, units: Any, start: Any, network: Any, inputs: Any, where: Any
) -> Any:
    def add_up(builder: Any, args: Any, vectors: int) -> None:
        matrix, width, column, first, stop = cgutils.unpack_tuple(builder, args[4])
        out, begin = (_field(builder, args[n], UNITS, "sums", _FLOAT) for n in range(2))
        weights = builder.gep(_field(builder, args[2], NETWORK, "weights", _FLOAT), [matrix])
        rows = _field(builder, args[3], INPUTS, "row", _INT)
        values = _field(builder, args[3], INPUTS, "value", _FLOAT)
        columns = [builder.add(column, cgutils.intp_t(n * COLUMNS)) for n in range(vectors)]
        initial = [builder.load(_vector_at(builder, begin, at), align=4) for at in columns]
        totals = [cgutils.alloca_once_value(builder, each) for each in initial]
        with cgutils.for_range(builder, stop, start=first) as loop:
            value = builder.load(builder.gep(values, [loop.index]))
            row = builder.zext(builder.load(builder.gep(rows, [loop.index])), cgutils.intp_t)
            row = builder.gep(weights, [builder.mul(row, width)])
            factor = builder.insert_element(initial[0], value, _INT(0))
            factor = _shuffled(builder, factor, [0] * COLUMNS)
            for at, total in zip(columns, totals, strict=True):
                terms = builder.fmul(factor, builder.load(_vector_at(builder, row, at), align=4))
                builder.store(builder.fadd(builder.load(total), terms), total)
        for at, total in zip(columns, totals, strict=True):
            builder.store(builder.load(total), _vector_at(builder, out, at), align=4)

    def generate(_context: Any, builder: Any, _signature: Any, args: Any) -> None:
        _, width, column, _, _ = cgutils.unpack_tuple(builder, args[4])
        left = builder.sub(width, column)
        for vectors in range(1, _AT_ONCE + 1):
            fits = ">=" if vectors == _AT_ONCE else "=="
            with builder.if_then(builder.icmp_signed(fits, left, left.type(vectors * COLUMNS))):
                add_up(builder, args, vectors)

    return types.void(units, start, network, inputs, where), generate


def _gated_sum(_typing: Any, units: Any, gate: Any, _column: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        starts = (_field(builder, args[n], UNITS, "sums", _FLOAT) for n in range(2))
        sums, gates = (builder.load(_vector_at(builder, at, args[2]), align=4) for at in starts)
        zeros = ir.Constant(_VECTOR, None)
        active = builder.select(builder.fcmp_ordered(">", sums, zeros), sums, zeros)
        terms, width = builder.fmul(active, gates), COLUMNS
        while width := width // 2:
            low, high = list(range(width)), list(range(width, 2 * width))
            terms = builder.fadd(_shuffled(builder, terms, low), _shuffled(builder, terms, high))
        return builder.extract_element(terms, _INT(0))

    return types.float32(units, gate, types.int64), generate


def _active_units(_typing: Any, units: Any, _column: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        at = _vector_at(builder, _field(builder, args[0], UNITS, "sums", _FLOAT), args[1])
        active = builder.fcmp_ordered(">", builder.load(at, align=4), ir.Constant(_VECTOR, None))
        return builder.bitcast(active, ir.IntType(COLUMNS))

    return types.int64(units, types.int64), generate


put: Callable[[Struct, int, tuple[Any, ...]], int] = intrinsic(_put)
"""`put(inputs, at, whole_numbers)` gives them to the inputs from `at` on, and returns the next."""
must_end_at: Callable[[int, int], None] = intrinsic(_must_end_at)
sum_columns: Callable[[Struct, Struct, Struct, Struct, tuple[int, ...]], None] = intrinsic(
    _sum_columns
)
gated_sum: Callable[[Struct, Struct, int], float] = intrinsic(_gated_sum)
active_units: Callable[[Struct, int], int] = intrinsic(_active_units)


@inline
def begin(inputs: Struct) -> None:
    """Empties the list but for the bias."""
    inputs.count, inputs.row[0], inputs.value[0] = 1, 0, 1


@kernel
def layer(
    units: Struct, start: Struct, network: Struct, which: int, inputs: Struct, first: int
) -> None:
    """Sets `units` to `start`, plus the rows of the listed inputs from the `first` on."""
    width = network.width[which]
    for column in range(0, width, _AT_ONCE * COLUMNS):
        where = network.start[which], width, column, first, inputs.count
        sum_columns(units, start, network, inputs, where)


@kernel
def rectify(inputs: Struct, units: Struct, width: int) -> None:
    """Lists the units that are above zero, as the next layer's inputs."""
    begin(inputs)
    count = wide(1)
    for column in range(0, width, COLUMNS):
        active = active_units(units, column)
        while active:
            unit = column + lowest_bit(active)
            active &= active - 1
            inputs.row[count], inputs.value[count] = unit + 1, units.sums[unit]
            count += 1
    inputs.count = count


@inline
def read_out(units: Struct, gate: Struct, width: int) -> float:
    """`maximum(units, 0) @ gate`"""
    total = 0.0
    for column in range(0, width, COLUMNS):
        total += gated_sum(units, gate, column)
    return total


@kernel
def write_down(bytes_: Any, inputs: Struct) -> None:
    """Spreads the list over a row of signed bytes, for training."""
    for place in range(len(bytes_)):
        bytes_[place] = 0
    for place in range(inputs.count):
        row = inputs.row[place]
        bytes_[row] = max(-127, min(bytes_[row] + wide(inputs.value[place]), 127))
