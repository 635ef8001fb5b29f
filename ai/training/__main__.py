"""The command that trains the networks from nothing."""

import argparse
import os
from pathlib import Path

GENERATIONS = 4500
_SAVE_EVERY = 50


def main() -> None:
    # Before numpy loads. Products this small gain nothing from threads, which reorder the sums.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    from tqdm import trange

    from ai.players.weights import SHIPPED, save_weights
    from ai.training.trainer import Trainer

    parser = argparse.ArgumentParser(prog="python -m ai.training", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--generations", type=int, default=GENERATIONS)
    parser.add_argument("--out", type=Path, default=SHIPPED, help="default: the shipped weights")
    options = parser.parse_args()

    # An interrupted run must not leave half-trained weights in the place of good ones.
    unfinished = options.out.with_suffix(".part")
    trainer = Trainer(options.seed)
    save_weights(trainer.weights, unfinished)
    bar = trange(options.generations, unit="generation")
    for generation in bar:
        progress = trainer.generation(generation / options.generations)
        bar.set_postfix(progress._asdict(), refresh=False)
        if generation % _SAVE_EVERY == 0:
            save_weights(trainer.weights, unfinished)
    save_weights(trainer.weights, unfinished)
    unfinished.replace(options.out)


if __name__ == "__main__":
    main()
