"""The percentile chase's rules: its targets, its decisions and its turns."""
