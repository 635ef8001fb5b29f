"""Everything that numba compiles. The cache is keyed on this folder and the rules it imports.

Each folder imports only those before it: `sim` plays the game, `net` judges moves and positions,
`mcts` searches, and `selfplay` makes what training learns from.
"""

import os

from ai.runtime.cache import use_cache_folder

use_cache_folder()
# Our loops run a few times each. Vectorising them only makes the code larger and slow to compile.
os.environ["NUMBA_LOOP_VECTORIZE"] = "0"
