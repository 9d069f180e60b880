"""Runs as the site's Python starts, and has it look for a module among those installed before it tries /drive.

Each look at /drive is a round trip to the page, and starting up imports hundreds of modules.
"""

import sys
from importlib.machinery import PathFinder


class InstalledFirst:
    @staticmethod
    def find_spec(name, path=None, target=None):
        return PathFinder.find_spec(name, [entry for entry in sys.path if entry]) if path is None else None


sys.meta_path.insert(sys.meta_path.index(PathFinder), InstalledFirst)
