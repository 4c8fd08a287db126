#!/usr/bin/env bash
# For macOS: double-click it in the Finder to play in a Terminal window.
exec "$(dirname "$0")/play" "$@"
