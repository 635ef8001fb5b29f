"""The arithmetic of small networks, as vector instructions on the float32 fields of records.

Left to itself numba keeps the sums in memory and is several times slower. Nothing is reordered or
fused, so every processor gets the same sums.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import config, types
from numba.core import cgutils
from numba.extending import intrinsic

_FLOAT = ir.FloatType()
_IN_REGISTERS = 64


def _data(context: Any, builder: Any, signature: Any, args: Any, place: int) -> Any:
    return context.make_array(signature.args[place])(context, builder, args[place]).data


def _vector_at(builder: Any, data: Any, offset: Any, width: int) -> Any:
    offset = cgutils.intp_t(offset) if isinstance(offset, int) else offset
    return builder.bitcast(builder.gep(data, [offset]), ir.VectorType(_FLOAT, width).as_pointer())


def _shuffled(builder: Any, vector: Any, lanes: list[int]) -> Any:
    order = ir.Constant(ir.VectorType(cgutils.int32_t, len(lanes)), lanes)
    return builder.shuffle_vector(vector, vector, order)


def _positive_part(builder: Any, vector: Any) -> Any:
    zeros = ir.Constant(vector.type, None)
    return builder.select(builder.fcmp_ordered(">", vector, zeros), vector, zeros)


def _put(_typing: Any, inputs: Any, _at: Any, values: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        data = _data(context, builder, signature, args, 0)
        for place, kind in enumerate(values):
            index = builder.add(args[1], cgutils.intp_t(place))
            if config.BOUNDSCHECK:
                cgutils.do_boundscheck(context, builder, index, cgutils.intp_t(inputs.shape[0]))
            value = context.cast(builder, builder.extract_value(args[2], place), kind, types.int32)
            builder.store(builder.sitofp(value, _FLOAT), builder.gep(data, [index]))
        return builder.add(args[1], cgutils.intp_t(len(values)))

    return types.int64(inputs, types.int64, values), generate


def _layer(
    _typing: Any, sums: Any, start: Any, weights: Any, inputs: Any, _first: Any, _stop: Any
) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        out, begin, matrix, values = (_data(context, builder, signature, args, n) for n in range(4))
        full = sums.shape[0]
        width = min(full, _IN_REGISTERS)
        for column in range(0, full, width):
            initial = builder.load(_vector_at(builder, begin, column, width), align=4)
            total = cgutils.alloca_once_value(builder, initial)
            with cgutils.for_range(builder, args[5], start=args[4]) as loop:
                value = builder.load(builder.gep(values, [loop.index]))
                lane = builder.insert_element(initial, value, cgutils.int32_t(0))
                row = builder.mul(loop.index, cgutils.intp_t(full))
                at = _vector_at(builder, matrix, builder.add(row, cgutils.intp_t(column)), width)
                term = builder.fmul(
                    _shuffled(builder, lane, [0] * width), builder.load(at, align=4)
                )
                builder.store(builder.fadd(builder.load(total), term), total)
            builder.store(builder.load(total), _vector_at(builder, out, column, width), align=4)

    return types.void(sums, start, weights, inputs, types.int64, types.int64), generate


def _rectify(_typing: Any, sums: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        at = _vector_at(builder, _data(context, builder, signature, args, 0), 0, sums.shape[0])
        builder.store(_positive_part(builder, builder.load(at, align=4)), at, align=4)

    return types.void(sums), generate


def _read_out(_typing: Any, sums: Any, weights: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        width = sums.shape[0]
        units, factors = (
            builder.load(
                _vector_at(builder, _data(context, builder, signature, args, n), 0, width), align=4
            )
            for n in range(2)
        )
        terms = builder.fmul(_positive_part(builder, units), factors)
        while width := width // 2:
            low, high = list(range(width)), list(range(width, 2 * width))
            terms = builder.fadd(_shuffled(builder, terms, low), _shuffled(builder, terms, high))
        return builder.extract_element(terms, cgutils.int32_t(0))

    return types.float32(sums, weights), generate


def _copy(_typing: Any, target: Any, source: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        to, origin = (_data(context, builder, signature, args, n) for n in range(2))
        cgutils.raw_memcpy(builder, to, origin, cgutils.intp_t(source.shape[0]), 4)

    return types.void(target, source), generate


put: Callable[[Any, int, tuple[Any, ...]], int] = intrinsic(_put)
"""`put(inputs, at, whole_numbers)` writes them from `at` on, and returns the next place."""

layer: Callable[[Any, Any, Any, Any, int, int], None] = intrinsic(_layer)
"""`layer(sums, start, weights, inputs, a, b)` sets `sums = start + inputs[a:b] @ weights[a:b]`."""

rectify: Callable[[Any], None] = intrinsic(_rectify)

read_out: Callable[[Any, Any], float] = intrinsic(_read_out)
"""`read_out(sums, weights)` is `maximum(sums, 0) @ weights`, for a width that is a power of two."""

copy_inputs: Callable[[Any, Any], None] = intrinsic(_copy)
