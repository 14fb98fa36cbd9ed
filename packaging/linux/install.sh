#!/bin/sh
# Usage: install.sh [--remove] [PREFIX]
#
# Installs Gridwright under PREFIX (default ~/.local), or removes it from there.
set -eu

remove=false
case ${1-} in
--remove) remove=true && shift ;;
-*) echo "Usage: install.sh [--remove] [PREFIX]" >&2 && exit 2 ;;
esac
prefix=${1:-$HOME/.local}
case $prefix in /*) ;; *) prefix=$PWD/$prefix ;; esac
cd "$(dirname "$0")"
if [ "$(pwd -P)" = "$(cd "$prefix" 2>/dev/null && pwd -P)" ]; then
	echo "install.sh: $prefix is the unpacked archive itself" >&2
	exit 2
fi

if $remove; then
	find bin share -type f | while read -r file; do rm -f "$prefix/$file"; done
	find share/doc/gridwright -depth -type d | while read -r folder; do rmdir "$prefix/$folder" 2>/dev/null || true; done
	echo "Removed Gridwright from $prefix."
else
	mkdir -p "$prefix"
	cp -Rf bin share "$prefix"
	# The desktop's PATH may not hold this prefix, so the menu entry gets the whole path.
	program=$(printf %s "$prefix/bin/gridwright" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
	for entry in share/applications/*.desktop; do
		{ grep -v '^Exec=' "$entry" && printf 'Exec="%s" %%F\n' "$program"; } >"$prefix/$entry"
	done
	echo "Installed $prefix/bin/gridwright."
fi

# A machine with no desktop has neither tool, and needs neither.
update-mime-database "$prefix/share/mime" >/dev/null 2>&1 || true
update-desktop-database "$prefix/share/applications" >/dev/null 2>&1 || true
