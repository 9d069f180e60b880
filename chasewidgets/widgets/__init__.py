"""The widgets: one chase widget that every ruleset shares, and what stands around it."""
