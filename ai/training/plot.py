"""Draws a run's strength over its generations. Nothing else imports Matplotlib."""

from collections.abc import Mapping, Sequence
from typing import Any

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator


def plot_of(gates: Sequence[Mapping[str, Any]]) -> Any:
    figure = Figure((8, 4.5), layout="constrained")
    axes = figure.subplots()
    axes.set_title("The policy's lead over generation 0, with 95% intervals")
    axes.set(xlabel="Generation", ylabel="Points")
    for passed, label, fill in ((True, "passed the gate", "full"), (False, "did not", "none")):
        some = [gate for gate in gates if gate["passed"] == passed]
        generations = [gate["generation"] for gate in some]
        leads, errors = ([gate["against_first"][key] for gate in some] for key in ("lead", "error"))
        axes.errorbar(generations, leads, errors, fmt="o", fillstyle=fill, label=label)
    axes.axhline(0, color="grey")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.grid(axis="y")
    axes.legend()
    return figure
