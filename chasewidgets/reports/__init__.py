"""A chase or a ruleset as something to read: charts, the recap, exports and rules pages. No widgets here."""
