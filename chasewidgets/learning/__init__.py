"""Lessons and drills, as a learner goes through them."""
