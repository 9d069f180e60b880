"""Lessons, drills, worksheets, the coach and reviews, for any ruleset."""
