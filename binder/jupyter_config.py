"""Opens the start notebook, even from a launch link that names no file."""

c = get_config()  # noqa: F821 - Jupyter provides it.
c.LabApp.default_url = "/lab/tree/notebooks/00-start-here.ipynb"
