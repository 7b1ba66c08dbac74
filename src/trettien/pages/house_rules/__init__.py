"""The pages on which rules are chosen, made, kept and passed on."""
