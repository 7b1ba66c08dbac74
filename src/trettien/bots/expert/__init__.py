"""The expert: it reads the table, imagines deals that fit, and plays each move out in them.

memory → beliefs → deals → playout → outcome → search → explain; `hands` serves them all.
"""
