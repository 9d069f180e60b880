"""A chase in use: commands, turns, the lock, who may see what, and live odds. It imports no widget."""
