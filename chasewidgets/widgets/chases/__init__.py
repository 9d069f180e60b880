"""A thin widget class for each ruleset."""
