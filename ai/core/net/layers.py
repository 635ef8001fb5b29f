"""The arithmetic of small networks, as vector instructions.

A layer's inputs are a list of those that are not zero, so a one-hot input or an idle unit costs
nothing. Left to itself numba keeps the sums in memory and is several times slower. Nothing is
reordered or fused, so every processor gets the same sums.

Fetching weights is most of the work. So the first layers, whose inputs are whole numbers, count in
steps of 1/512 with 16 bits. A sum may wrap round on the way, and is exact if it ends within 64 of
zero; in play the largest reach about half of that.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import config, types
from numba.core import cgutils
from numba.extending import intrinsic

from ai.core.jit import VECTOR_ROOM, Struct, inline, kernel, lowest_bit, wide

COLUMNS = 64
"""So many sums make a vector. A layer is padded with idle units to a multiple of it."""
MOST_UNITS = 512
STEP = 1 / 512
_MOST_WEIGHTS = 1_000_000
_MOST_INPUTS = 1_000
_SUMS_AT_ONCE, _UNITS_AT_ONCE = (min(4, VECTOR_ROOM // (size * COLUMNS)) for size in (2, 4))
"""Vectors summed in one pass over the inputs: as many as the registers hold."""

LAYERS = ("seat", "shift", "gate", "move", "value", "top", "outputs")
SEAT, SHIFT, GATE, MOVE, VALUE, TOP, OUTPUTS = range(len(LAYERS))
FIRST_LAYERS = ("seat", "move", "value")

NETWORK = np.dtype(
    [
        ("start", "i8", 8),
        ("width", "i8", 8),
        ("steps", "i2", _MOST_WEIGHTS),
        ("weights", "f4", _MOST_WEIGHTS),
    ]
)
"""Each layer is a matrix of its `width`, from its `start` in `steps` or `weights`."""
SUMS = np.dtype([("sums", "i2", MOST_UNITS)])
"""A first layer's units, in steps."""
UNITS = np.dtype([("sums", "f4", MOST_UNITS)])
INPUTS = np.dtype([("count", "i8"), ("row", "i4", _MOST_INPUTS), ("value", "i2", _MOST_INPUTS)])
ACTIVE = np.dtype([("count", "i8"), ("row", "i4", _MOST_INPUTS), ("value", "f4", _MOST_INPUTS)])
"""The inputs of a later layer."""

_FLOAT, _INT, _SHORT = ir.FloatType(), ir.IntType(32), ir.IntType(16)
_VECTOR = ir.VectorType(_FLOAT, COLUMNS)


def _field(builder: Any, struct: Any, kind: np.dtype[np.void], name: str, element: Any) -> Any:
    assert kind.fields
    offset = cgutils.intp_t(kind.fields[name][1])
    start = builder.gep(builder.bitcast(struct, cgutils.voidptr_t), [offset])
    return builder.bitcast(start, element.as_pointer())


def _vector_at(builder: Any, numbers: Any, offset: Any) -> Any:
    vector = ir.VectorType(numbers.type.pointee, COLUMNS)
    return builder.bitcast(builder.gep(numbers, [offset]), vector.as_pointer())


def _load(builder: Any, numbers: Any, offset: Any) -> Any:
    return builder.load(_vector_at(builder, numbers, offset), align=2)


def _shuffled(builder: Any, vector: Any, lanes: list[int]) -> Any:
    order = ir.Constant(ir.VectorType(_INT, len(lanes)), lanes)
    return builder.shuffle_vector(vector, vector, order)


def _put(_typing: Any, inputs: Any, _at: Any, values: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        counter = _field(builder, args[0], INPUTS, "count", cgutils.intp_t)
        rows = _field(builder, args[0], INPUTS, "row", _INT)
        numbers = _field(builder, args[0], INPUTS, "value", _SHORT)
        count, at = builder.load(counter), builder.trunc(args[1], _INT)
        for place, kind in enumerate(values):
            if config.BOUNDSCHECK:
                cgutils.do_boundscheck(context, builder, count, cgutils.intp_t(_MOST_INPUTS))
            value = context.cast(builder, builder.extract_value(args[2], place), kind, types.int32)
            # A zero is written too, and then overwritten: that saves a branch.
            builder.store(builder.add(at, _INT(place)), builder.gep(rows, [count]))
            builder.store(builder.trunc(value, _SHORT), builder.gep(numbers, [count]))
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
    if units.dtype == SUMS:
        number, field, at_once, times, plus = _SHORT, "steps", _SUMS_AT_ONCE, "mul", "add"
    else:
        number, field, at_once, times, plus = _FLOAT, "weights", _UNITS_AT_ONCE, "fmul", "fadd"

    def add_up(builder: Any, args: Any, vectors: int) -> None:
        matrix, width, column, first, stop = cgutils.unpack_tuple(builder, args[4])
        out, begin = (_field(builder, args[n], units.dtype, "sums", number) for n in range(2))
        weights = builder.gep(_field(builder, args[2], NETWORK, field, number), [matrix])
        rows = _field(builder, args[3], inputs.dtype, "row", _INT)
        values = _field(builder, args[3], inputs.dtype, "value", number)
        columns = [builder.add(column, cgutils.intp_t(n * COLUMNS)) for n in range(vectors)]
        initial = [_load(builder, begin, at) for at in columns]
        totals = [cgutils.alloca_once_value(builder, each) for each in initial]
        with cgutils.for_range(builder, stop, start=first) as loop:
            value = builder.load(builder.gep(values, [loop.index]))
            row = builder.zext(builder.load(builder.gep(rows, [loop.index])), cgutils.intp_t)
            row = builder.gep(weights, [builder.mul(row, width)])
            factor = builder.insert_element(initial[0], value, _INT(0))
            factor = _shuffled(builder, factor, [0] * COLUMNS)
            for at, total in zip(columns, totals, strict=True):
                terms = getattr(builder, times)(factor, _load(builder, row, at))
                builder.store(getattr(builder, plus)(builder.load(total), terms), total)
        for at, total in zip(columns, totals, strict=True):
            builder.store(builder.load(total), _vector_at(builder, out, at), align=2)

    def generate(_context: Any, builder: Any, _signature: Any, args: Any) -> None:
        _, width, column, _, _ = cgutils.unpack_tuple(builder, args[4])
        left = builder.sub(width, column)
        for vectors in range(1, at_once + 1):
            fits = ">=" if vectors == at_once else "=="
            with builder.if_then(builder.icmp_signed(fits, left, left.type(vectors * COLUMNS))):
                add_up(builder, args, vectors)

    return types.void(units, start, network, inputs, where), generate


def _as_floats(builder: Any, sums: Any, column: Any) -> Any:
    steps = _load(builder, _field(builder, sums, SUMS, "sums", _SHORT), column)
    return builder.fmul(builder.sitofp(steps, _VECTOR), ir.Constant(_VECTOR, [STEP] * COLUMNS))


def _convert(_typing: Any, units: Any, sums: Any, _column: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, args: Any) -> None:
        at = _vector_at(builder, _field(builder, args[0], UNITS, "sums", _FLOAT), args[2])
        builder.store(_as_floats(builder, args[1], args[2]), at, align=4)

    return types.void(units, sums, types.int64), generate


def _gated_sum(_typing: Any, sums: Any, shift: Any, gate: Any, _width: Any) -> Any:
    def halved(builder: Any, terms: Any, until: int) -> Any:
        while (width := terms.type.count // 2) >= until:
            low, high = list(range(width)), list(range(width, 2 * width))
            terms = builder.fadd(_shuffled(builder, terms, low), _shuffled(builder, terms, high))
        return terms

    def generate(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        shifts, gates = (_field(builder, args[n], UNITS, "sums", _FLOAT) for n in (1, 2))
        zeros, size = ir.Constant(_VECTOR, None), args[3].type
        total = cgutils.alloca_once_value(builder, ir.Constant(ir.VectorType(_FLOAT, 16), None))
        with cgutils.for_range_slice(builder, size(0), args[3], size(COLUMNS)) as (column, _):
            units = _as_floats(builder, args[0], column)
            units = builder.fadd(units, _load(builder, shifts, column))
            active = builder.select(builder.fcmp_ordered(">", units, zeros), units, zeros)
            terms = halved(builder, builder.fmul(active, _load(builder, gates, column)), 16)
            builder.store(builder.fadd(builder.load(total), terms), total)
        return builder.extract_element(halved(builder, builder.load(total), 1), _INT(0))

    return types.float32(sums, shift, gate, types.int64), generate


def _active_units(_typing: Any, units: Any, _column: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        sums = _load(builder, _field(builder, args[0], UNITS, "sums", _FLOAT), args[1])
        active = builder.fcmp_ordered(">", sums, ir.Constant(_VECTOR, None))
        return builder.bitcast(active, ir.IntType(COLUMNS))

    return types.int64(units, types.int64), generate


put: Callable[[Struct, int, tuple[Any, ...]], int] = intrinsic(_put)
"""`put(inputs, at, whole_numbers)` gives them to the inputs from `at` on, and returns the next."""
must_end_at: Callable[[int, int], None] = intrinsic(_must_end_at)
sum_columns: Callable[[Struct, Struct, Struct, Struct, tuple[int, ...]], None] = intrinsic(
    _sum_columns
)
convert: Callable[[Struct, Struct, int], None] = intrinsic(_convert)
gated_sum: Callable[[Struct, Struct, Struct, int], float] = intrinsic(_gated_sum)
"""`gated_sum(sums, shift, gate, width)` is `maximum(sums + shift, 0) @ gate`."""
active_units: Callable[[Struct, int], int] = intrinsic(_active_units)


@inline
def begin(inputs: Struct) -> None:
    """Empties the list but for the bias."""
    inputs.count, inputs.row[0], inputs.value[0] = 1, 0, 1


@kernel
def first_layer(
    sums: Struct, start: Struct, network: Struct, which: int, inputs: Struct, first: int
) -> None:
    """Sets `sums` to `start`, plus the rows of the listed inputs from the `first` on."""
    width = network.width[which]
    for column in range(0, width, _SUMS_AT_ONCE * COLUMNS):
        where = network.start[which], width, column, first, inputs.count
        sum_columns(sums, start, network, inputs, where)


@kernel
def next_layer(units: Struct, zeros: Struct, network: Struct, which: int, active: Struct) -> None:
    width = network.width[which]
    for column in range(0, width, _UNITS_AT_ONCE * COLUMNS):
        where = network.start[which], width, column, wide(0), active.count
        sum_columns(units, zeros, network, active, where)


@kernel
def rectify(active: Struct, units: Struct, width: int) -> None:
    """Lists the units that are above zero, as the next layer's inputs."""
    begin(active)
    count = wide(1)
    for column in range(0, width, COLUMNS):
        left = active_units(units, column)
        while left:
            unit = column + lowest_bit(left)
            left &= left - 1
            active.row[count], active.value[count] = unit + 1, units.sums[unit]
            count += 1
    active.count = count


@inline
def rectify_sums(active: Struct, units: Struct, sums: Struct, width: int) -> None:
    """As `rectify`, after a first layer. It works in `units`."""
    for column in range(0, width, COLUMNS):
        convert(units, sums, column)
    rectify(active, units, width)


@kernel
def write_down(bytes_: Any, inputs: Struct) -> None:
    """Spreads the list over a row of signed bytes, for training."""
    for place in range(len(bytes_)):
        bytes_[place] = 0
    for place in range(inputs.count):
        row = inputs.row[place]
        bytes_[row] = max(-127, min(bytes_[row] + wide(inputs.value[place]), 127))
