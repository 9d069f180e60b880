"""The rules of a foot chase. `round` is the place to start reading."""
