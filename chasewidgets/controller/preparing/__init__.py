"""Before a chase: who is in it, where it runs and how hard it is, from Python or from the launcher."""
