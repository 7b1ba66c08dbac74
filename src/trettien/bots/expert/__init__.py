"""The expert: a Monte Carlo player, which plays each move out in deals that fit what it has seen.

Start at `search`. `opponents` infers each rival's style and hand from their moves, and `rollout`
samples deals from those beliefs and plays them to the end of the round. `plans` lists the moves to
compare, `race` picks among them, and `hints` finds the reason for the one chosen. `grading`
measures other moves against it, and `faults` says what is wrong with them.
"""
