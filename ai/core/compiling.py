"""numba's compiler, less the work that it would do for nothing here."""

import gc
import operator
from functools import partial
from typing import Any

from numba import types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class _Unassembled(JITCodeLibrary):  # type: ignore[misc]
    """Leaves optimising and assembling to the entry that it is linked into.

    numba would do both for each kernel with all that it calls: a third of the first compile.
    """

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


def _no_executable(*_arguments: Any) -> object:
    """Any built-in function of its own will do: it is only the key by which callers find it."""
    return [].copy


def _unsigned(index: Any) -> Any:
    if isinstance(index, types.BaseTuple):
        return types.BaseTuple.from_types([_unsigned(each) for each in index])
    return types.uint64 if types.unliteral(index) == types.int64 else index


def _without_wrapping(find: Any, function: Any, signature: Any, *more: Any, **named: Any) -> Any:
    """Spares each access to an array the test for an index that counts from the end."""
    if function in (operator.getitem, operator.setitem):
        array, index, *value = signature.args
        if isinstance(array, types.Array):
            signature = signature.replace(args=(array, _unsigned(index), *value))
    return find(function, signature, *more, **named)


class KernelCompiler(Compiler):  # type: ignore[misc]
    """In a kernel, an index must not be negative. The tests' bounds checks refuse one."""

    def compile_extra(self, function: Any) -> Any:
        context = self.state.targetctx
        self.state.library = _Unassembled(context.codegen(), function.__qualname__)
        self.state.targetctx = context.subtarget(
            get_executable=_no_executable,
            get_function=partial(_without_wrapping, context.get_function),
        )
        return super().compile_extra(function)


class EntryCompiler(Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        """Compiling makes millions of objects that stay, so looking for garbage is wasted."""
        collecting = gc.isenabled()
        gc.disable()
        try:
            return super().compile_extra(function)
        finally:
            if collecting:
                gc.enable()
