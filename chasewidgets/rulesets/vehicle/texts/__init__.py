"""The rules of a vehicle chase in our own words."""
