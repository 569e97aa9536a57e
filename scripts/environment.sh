# shellcheck shell=bash
# Sourced by scripts/run, scripts/test and .ci/run. `prepare [EXTRA...]` sees to it that srl, the
# given extras and SWI-Prolog are installed and on PATH. It leaves the working directory alone and
# writes only to standard error.

root=$(CDPATH='' cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv

prepare() {
    [[ -x $venv/bin/python && -x $venv/bin/pip ]] || make_venv
    export PATH=$venv/bin:$PATH
    has swipl || install_swipl
    is_installed "$@" || install_srl "$@"
} >&2

has() { command -v "$1" >/dev/null; }

fail() {
    printf '%s\n' "$@"
    exit 1
}

make_venv() {
    local python
    for python in python3 python python3.14 python3.13 python3.12 python3.11; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "Making a Python environment in $venv"
            "$python" -m venv "$venv" ||
                fail "Cannot make the environment. Remove $venv and try again." \
                    "Debian and Ubuntu also need the package python3-venv."
            return
        fi
    done
    fail "srl needs Python 3.11 or newer, and there is none on PATH."
}

# srl and each of its extras keep a copy of the pyproject.toml that they were installed from.
is_installed() {
    local part
    for part in srl "$@"; do
        cmp -s "$root/pyproject.toml" "$venv/installed-$part.toml" || return 1
    done
}

install_srl() {
    local part IFS=,
    local requirement=".${1:+[$*]}"
    echo "Installing srl${requirement#.} and the libraries it needs"
    (cd "$root" && pip install --quiet --disable-pip-version-check --editable "$requirement") ||
        fail "pip could not install srl."
    for part in srl "$@"; do
        cp "$root/pyproject.toml" "$venv/installed-$part.toml"
    done
}

install_swipl() {
    echo "SWI-Prolog (swipl) is missing."
    from_apt swi-prolog-nox || from_homebrew swi-prolog || swipl_from_conda_forge || true
    has swipl || fail \
        "Could not install SWI-Prolog. Install 9.0.4 or newer, with swipl on PATH, and run this again:" \
        "  Debian, Ubuntu   sudo apt-get install swi-prolog-nox" \
        "  macOS            brew install swi-prolog" \
        "  conda            conda install -c conda-forge swi-prolog" \
        "  elsewhere        https://www.swi-prolog.org/download/stable"
}

from_apt() {
    has apt-get || return 1
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    if [[ $(id -u) != 0 ]]; then
        has sudo || return 1
        apt=(sudo "${apt[@]}")
    fi
    echo "Installing $1 with apt-get"
    "${apt[@]}" update || true  # One unreachable repository need not stop the installation.
    "${apt[@]}" install --yes --no-install-recommends "$1"
}

from_homebrew() {
    has brew || return 1
    echo "Installing $1 with Homebrew"
    brew install "$1"
}

# Only swipl is linked into the environment: the prefix's other programs would hide the user's own.
swipl_from_conda_forge() {
    local conda prefix=$venv/swi-prolog
    for conda in micromamba mamba conda; do
        has "$conda" || continue
        echo "Installing swi-prolog from conda-forge with $conda, in $prefix"
        rm -rf "$prefix"
        "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge swi-prolog &&
            ln -sf "$prefix/bin/swipl" "$venv/bin/swipl" && return
    done
    return 1
}
