"""Runs in Pyodide, and keeps the bytecode of what a visit imports. Otherwise each visit would compile it all again."""

import marshal
import sys
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path
from types import ModuleType
from zipfile import ZIP_DEFLATED, ZipFile

import chasewidgets as cw

ALSO_IMPORTED = ["piplite", "pyodide_kernel", "numpy", "altair"]
UNCHECKED_HASH = (1).to_bytes(4, "little")
"""The flag for bytecode that is used whatever the date of its source, which unpacking changes."""


def bytecode(module):
    source = module.__loader__.get_data(module.__file__)
    code = compile(source, module.__file__, "exec", dont_inherit=True)
    return MAGIC_NUMBER + UNCHECKED_HASH + source_hash(source) + marshal.dumps(code)


for name in ALSO_IMPORTED:
    with redirect_stdout(sys.stdout), redirect_stderr(sys.stderr):  # The kernel takes both over as it is imported.
        import_module(name)
for name in cw.__all__:
    getattr(cw, name)

[standard_zip] = [entry for entry in sys.path if entry.endswith(".zip")]
installed = Path(cw.__file__).parents[1]
modules = {str(vars(each).get("__file__")): each for each in list(sys.modules.values()) if isinstance(each, ModuleType)}
with (
    ZipFile("/pyodide/python_stdlib.zip", "a", ZIP_DEFLATED) as standard,
    ZipFile(f"/pyodide/{sys.argv[-1]}", "w", ZIP_DEFLATED) as packages,
):
    for file, module in sorted(modules.items()):
        path = Path(file)
        if path.suffix == ".py" and path.is_relative_to(installed):
            packages.writestr(str(Path(module.__spec__.cached).relative_to(installed)), bytecode(module))
        elif path.suffix == ".py" and path.is_relative_to(standard_zip) and module.__spec__.origin != "frozen":
            standard.writestr(f"{path.relative_to(standard_zip)}c", bytecode(module))
