"""The gap between two moves as an account, in which every figure is counted.

Both are played to the end in the same worlds. `Accountant` is the way in, and `figures` has what
it gives. A *lead* is the seat's score less that of the rival who ends best in that world.
"""
