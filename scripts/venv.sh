# Sourced by the other scripts. `use_venv EXTRA` makes .venv, installs this checkout with that extra, and activates it.
cd "$(dirname "${BASH_SOURCE[0]}")/.."

use_venv() {
  if [ ! -x .venv/bin/pip ]; then
    local python found=
    for python in "${PYTHON:-python3}" python3.14 python3.13 python3.12 python3.11; do
      if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then found=$python && break; fi
    done
    [ -n "$found" ] || { echo "chasewidgets needs Python 3.11 or newer. Set PYTHON to one." >&2 && exit 1; }
    "$found" -m venv .venv
  fi
  source .venv/bin/activate
  # Installing needs the network, so it is done again only when what it depends on has changed.
  local inputs=(pyproject.toml scripts/hatch_build.py scripts/vega-notices.js chasewidgets/reports/lines.py)
  if ! cat "${inputs[@]}" | cmp -s - ".venv/installed-$1" || [ ! -f chasewidgets/static/charts.json ]; then
    echo "Installing chasewidgets[$1] into .venv ..."
    pip install --quiet --editable ".[$1]"
    cat "${inputs[@]}" >".venv/installed-$1"
  fi
}
