"""Odds, advice and tuning. They run the same rules that play, and know no ruleset and no widget."""
