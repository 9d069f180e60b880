"""The code of others that we bundle carries its licences."""

import re
from importlib.resources import files

import chasewidgets as cw
from scripts import make_notices

STATIC = files("chasewidgets") / "static"


def credited(text):
    return {package for line in re.findall(r"^==== (.*)$", text, re.MULTILINE) for package in line.split(", ")}


def test_an_exported_page_has_the_licence_of_every_package_in_vega(tmp_path):
    page = cw.TrackChase().export(tmp_path / "story.html").read_text(encoding="utf-8")
    assert credited(page) >= {f"{name}@{version}" for name, version in make_notices.vega_packages().items()}
    assert {"vega", "vega-lite", "d3-scale", "semver"} <= {package.split("@")[0] for package in credited(page)}
    for words in ("University of Washington", "Mike Bostock", "Redistributions in binary form must reproduce"):
        assert words in page


def test_the_boards_bundle_has_the_licence_of_every_package_that_it_ships():
    bundle = (STATIC / "runtime.js").read_text(encoding="utf-8")
    assert credited(bundle) == {f"{name}@{version}" for name, version in make_notices.board_packages().items()}
    assert "Jason Miller" in bundle


def test_no_licence_ends_its_comment_or_its_script_early():
    for path in (make_notices.VEGA_NOTICES, make_notices.BOARD_NOTICES):
        assert re.findall(r"\*/|</script|<!--", path.read_text(encoding="utf-8")) == ["*/"]
