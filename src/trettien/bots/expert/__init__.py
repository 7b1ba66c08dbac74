"""The expert: it reads the table, imagines deals that fit, and plays each move out in them.

Start at `search`. `memory` sorts the events; `learning` and `beliefs` make of them each rival's
style and hand; `deals` samples both; `playout` plays the deals out, and `outcome` judges them.
"""
