"""The foot chase's lesson and drills."""
