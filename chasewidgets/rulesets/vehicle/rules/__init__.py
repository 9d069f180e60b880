"""The rules of a vehicle chase. `rounds.py` has the seven steps, and is the place to start reading."""
