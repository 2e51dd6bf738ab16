#!/bin/sh
# Double-click to start Tablecue on macOS.
cd "$(dirname "$0")/../.." || exit 1
PATH="$PATH:/opt/homebrew/bin:/usr/local/bin"
if ! command -v npm >/dev/null 2>&1; then
  echo "Tablecue needs Node.js: install it from nodejs.org, then double-click this file again."
  exit 1
fi
exec npm start -- "$@"
