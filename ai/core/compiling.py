"""numba's compiler for kernels, less the work that it would do for nothing.

This overrides private methods of numba, so `pyproject.toml` allows only the tested versions.
"""

from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class _Unassembled(JITCodeLibrary):  # type: ignore[misc]
    """Leaves optimising and assembling to the entry that it is linked into.

    numba would do both for each kernel with all that it calls, and take 40% longer in all.
    """

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


def _no_executable(*_arguments: Any) -> object:
    """Any built-in function of its own will do: it is only the key by which callers find it."""
    return [].copy


class KernelCompiler(Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        context = self.state.targetctx
        self.state.library = _Unassembled(context.codegen(), function.__qualname__)
        self.state.targetctx = context.subtarget(get_executable=_no_executable)
        return super().compile_extra(function)
