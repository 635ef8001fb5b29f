"""How the core is compiled, and the few machine operations that numba lacks."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from llvmlite import ir
from numba import config, njit, types
from numba.core import cgutils
from numba.core.codegen import get_host_cpu_features
from numba.extending import intrinsic, register_jitable

from ai.core.compiling import KernelCompiler
from ai.runtime.cache import can_cache

F = TypeVar("F", bound=Callable[..., Any])

Struct = Any
"""One element of a structured array. Compiled code passes it as a bare pointer."""

_CACHE_LINE = 64
_FEATURES = get_host_cpu_features() if config.CPU_FEATURES is None else config.CPU_FEATURES
_CAN_DEPOSIT = "+bmi2" in _FEATURES
VECTOR_ROOM = 1024 if "+avx512bw" in _FEATURES else 384 if "+avx2" in _FEATURES else 256
"""Bytes of sums that fit in registers. The processor changes only the speed, never a result."""

# Nothing here allocates, so reference counting is left out: it would cost more than a move does.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True, "no_rewrites": True}
_ENTRY = {"nogil": True, **_OPTIONS}
_KERNEL = {"no_cpython_wrapper": True, "pipeline_class": KernelCompiler, **_OPTIONS}


def entry(function: F) -> F:
    """Compiles a function that Python calls. It is cached on disk and releases the GIL."""
    return cast(F, njit(cache=can_cache(), **_ENTRY)(function))


def kernel(function: F) -> F:
    """Compiles a function that only compiled code calls."""
    return cast(F, njit(**_KERNEL)(function))


def inline(function: F) -> F:
    """A kernel so small or so hot that it is always merged into its caller."""
    return cast(F, njit(forceinline=True, **_KERNEL)(function))


def spliced(function: F) -> F:
    """A thin function round large kernels, which numba copies into its caller before compiling.

    Compiled apart, it would have all that it calls optimised and assembled once more.
    """
    return cast(F, njit(no_cpython_wrapper=True, inline="always", **_OPTIONS)(function))


def shared(function: F) -> F:
    """A formula that is compiled where compiled code calls it, and stays plain for Python."""
    return cast(F, register_jitable(forceinline=True, **_OPTIONS)(function))


def _count_bits(_typing: Any, _bits: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.ctpop(args[0])

    return types.int64(types.int64), generate


def _lowest_bit(_typing: Any, _bits: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], cgutils.false_bit)

    return types.int64(types.int64), generate


def _deposit(_typing: Any, _bits: Any, _mask: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        kind = ir.FunctionType(args[0].type, [each.type for each in args])
        pdep = cgutils.get_or_insert_function(builder.module, kind, "llvm.x86.bmi.pdep.64")
        return builder.call(pdep, args)

    return types.int64(types.int64, types.int64), generate


def _copy_record(_typing: Any, target: Any, source: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, args: Any) -> None:
        cgutils.raw_memcpy(builder, args[0], args[1], cgutils.intp_t(source.size), 1)

    return (types.void(target, source), generate) if target == source else None


count_bits: Callable[[int], int] = intrinsic(_count_bits)
lowest_bit: Callable[[int], int] = intrinsic(_lowest_bit)
deposit: Callable[[int, int], int] = intrinsic(_deposit)
copy_record: Callable[[Struct, Struct], None] = intrinsic(_copy_record)

wide: Callable[[Any], int] = cast(Any, np.int64)
"""Widens a byte, so that sums stay signed and each kernel is compiled for one type only."""

_MULTIPLIER = np.uint64(6364136223846793005)
_INCREMENT = np.uint64(1442695040888963407)
_GOLDEN = np.uint64(0x9E3779B97F4A7C15)
_HALF = np.uint64(32)


@inline
def roll(rng: Any, limit: int) -> tuple[Any, int]:
    """The generator's next state, and a random number from 0 to `limit - 1`."""
    rng = rng * _MULTIPLIER + _INCREMENT
    return rng, wide((rng >> _HALF) * np.uint64(limit) >> _HALF)


@inline
def below(owner: Struct, limit: int) -> int:
    """As `roll`, with the record's own generator. A loop is quicker with that in a register."""
    owner.rng, number = roll(owner.rng, limit)
    return number


@inline
def mix(key: int, value: int) -> int:
    """A hash of two numbers, for seeds and for the tree's keys."""
    bits = (np.uint64(key) * _MULTIPLIER + np.uint64(value) + _INCREMENT) * _GOLDEN
    bits = (bits ^ bits >> _HALF) * _MULTIPLIER
    return wide(bits ^ bits >> _HALF)


@inline
def nth_bit(bits: int, n: int) -> int:
    """Where the set bit with `n` below it is, or 64."""
    if _CAN_DEPOSIT:
        return lowest_bit(deposit(1 << n, bits))  # spares a loop whose length is random
    for _ in range(n):
        bits &= bits - 1
    return lowest_bit(bits)


def blank(kind: np.dtype[np.void]) -> Struct:
    """A new record of zeros. It starts on a cache line, so that no vector straddles two."""
    room = np.zeros(kind.itemsize + _CACHE_LINE, np.uint8)
    start = -room.ctypes.data % _CACHE_LINE
    return room[start : start + kind.itemsize].view(kind)[0]
