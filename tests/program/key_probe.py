"""Opens the game's window, and notes in a file what each key that is pressed in it is taken for."""

import sys
from random import Random

import pygame

from game.storage import Settings
from game.ui.display import Display, waiting_events
from game.ui.kit.keys import key_of

if __name__ == "__main__":
    display = Display(Settings(), (1024, 640))
    pixels = display.surface.get_buffer()
    pixels.write(Random(1).randbytes(pixels.length))
    with open(sys.argv[1], "w", buffering=1) as notes:
        while True:
            for event in waiting_events():
                if event.type == pygame.WINDOWEXPOSED:
                    display.window.flip()
                if event.type == pygame.KEYDOWN and (key := key_of(event)).name:
                    print(*key.chords, file=notes)
            pygame.time.wait(5)
