"""Which processor the code is compiled for."""

import os
from functools import cache
from typing import NamedTuple


class Processor(NamedTuple):
    """In LLVM's words."""

    name: str
    features: str

    @property
    def variables(self) -> dict[str, str]:
        return {"NUMBA_CPU_NAME": self.name, "NUMBA_CPU_FEATURES": self.features}


ORDINARY = Processor("x86-64-v3", "+avx,+avx2,+bmi,+bmi2,+f16c,+fma,+lzcnt,+movbe,+popcnt")
"""Most x86-64 processors since 2015. The download's compiled players are for these."""


@cache
def own_processor() -> Processor:
    from llvmlite import binding

    try:
        features = binding.get_host_cpu_features().flatten()
    except RuntimeError:
        features = ""
    return Processor(binding.get_host_cpu_name(), features)


def is_ordinary() -> bool:
    return set(ORDINARY.features.split(",")) <= set(own_processor().features.split(","))


def asked_for() -> tuple[str | None, ...]:
    """What the environment tells numba of the processor."""
    return tuple(map(os.environ.get, (*ORDINARY.variables, "NUMBA_ENABLE_AVX")))
