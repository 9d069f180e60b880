"""Two lessons, and the drills."""
