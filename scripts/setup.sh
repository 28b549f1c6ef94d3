#!/bin/sh
# Makes .venv if it is missing or broken, then installs the game in it at the pinned versions.
# Usage, from the project's folder: [PYTHON=/path/to/python3] sh scripts/setup.sh [test|lint]
set -eu

extra=${1:-}
unfinished=.venv/.unfinished

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

is_new_enough() {
    "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
}

# Prints the first of its arguments that can make the environment, or says why none can.
choose_python() {
    too_old=''
    incomplete=''
    for python in "$@"; do
        if ! is_new_enough "$python"; then
            version=$("$python" --version 2>&1) && too_old=${too_old:-$version}
        elif "$python" -c 'import ensurepip, venv' 2>/dev/null; then
            printf '%s\n' "$python"
            return
        else
            incomplete=${incomplete:-$python}
        fi
    done
    if [ -n "$incomplete" ]; then
        version=$("$incomplete" -c 'import sys; print("%d.%d" % sys.version_info[:2])')
        fail "Python $version is here, but cannot make a virtual environment: it has no ensurepip." \
            "On Debian or Ubuntu, run this and try again: sudo apt install python$version-venv"
    fi
    fail "Ringbearer needs Python 3.11 or newer, but found ${too_old:-no Python}." \
        "Install a newer one, or say where it is: make play PYTHON=/path/to/python3"
}

if ! { is_new_enough .venv/bin/python && .venv/bin/python -m pip --version >/dev/null 2>&1; }; then
    if [ -n "${PYTHON:-}" ]; then
        python=$(choose_python "$PYTHON")
    else
        python=$(choose_python python3.13 python3.12 python3.11 python3 python3.14 python)
    fi
    echo "Making .venv with $("$python" --version)" >&2
    "$python" -m venv --clear .venv
fi

# An interrupted pip can leave half a package that it later takes for a whole one.
again=''
if [ -e "$unfinished" ]; then
    again=--force-reinstall
fi

echo "Installing the ${extra:-game} packages in .venv; the first time takes a minute or so" >&2
touch "$unfinished"
.venv/bin/python -m pip install --quiet --disable-pip-version-check $again \
    --constraint constraints.txt --editable ".${extra:+[$extra]}" ||
    fail "The packages could not be installed. Check the connection and run the command again."
.venv/bin/python -m compileall -q game || true # so that the first launch is as quick as the rest
rm "$unfinished"
