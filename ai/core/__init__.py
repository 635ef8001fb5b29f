"""Everything that numba compiles. The cache is keyed on this folder and the card table."""

from ai.cache import use_cache_folder

use_cache_folder()
