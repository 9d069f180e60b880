"""The movement-score rules. `opening` comes before round 1, and `round` calls all the rest."""
