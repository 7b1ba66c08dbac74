"""The expert: it reads the table, imagines deals that fit, and plays each move out in them.

Start at `search`, which uses `memory`, `beliefs`, `deals`, `playout` and `outcome` in that order.
"""
