"""Running one benchmark on this checkout and on an older one, each in a process of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import mean


def report(rows):
    """Hands the mean of each column to `compare`."""
    rows = list(rows)
    print(json.dumps({column: mean(row[column] for row in rows) for column in rows[0]}))


def in_checkout(script, checkout, name, check):
    command = [sys.executable, script, checkout, f"--check={check}", f"--measure={name}"]
    return json.loads(subprocess.check_output(command, env={**os.environ, "PYTHONPATH": str(checkout)}))


def compare(script, older, names, check):
    for name in names:
        old = in_checkout(script, Path(older).resolve(), name, check)
        new = in_checkout(script, Path(__file__).resolve().parents[1], name, check)
        print(f"{name}: {old['seconds'] / new['seconds']:.1f}x faster")
        for column in old:
            print(f"  {column:26} {old[column]:6.2f} before {new[column]:6.2f} now", flush=True)
