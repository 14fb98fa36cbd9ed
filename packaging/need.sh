#!/bin/sh
# Usage: need.sh GROUP...
#
# Makes sure of the system packages for building the window (window), testing in it (tests),
# testing and checking the shared page (browser, npm), testing compare (compilers) or packaging
# (packages). On Debian and Ubuntu it installs what is missing. Elsewhere it names that, and fails.
set -eu

debian_packages() {
	case $1 in
	window) echo gcc libc6-dev pkg-config xorg-dev libgl1-mesa-dev libxkbcommon-dev ;;
	tests) echo xvfb xdotool xclip libgl1-mesa-dri imagemagick ;;
	browser) has chromium || has chromium-browser || has google-chrome || echo chromium ;;
	npm) has npm || echo npm ;;
	compilers)
		has python3 || echo python3
		has node || echo nodejs
		has g++ || echo g++
		has javac || echo default-jdk-headless
		;;
	packages) echo dpkg-dev xz-utils zip gcc-mingw-w64-x86-64-win32 ;;
	*) echo "need.sh: there is no group called $1" >&2 && exit 2 ;;
	esac
}

has() { command -v "$1" >/dev/null 2>&1; }

install_on_debian() {
	missing=
	for group; do
		packages=$(debian_packages "$group")
		for package in $packages; do
			dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
				missing="$missing $package"
		done
	done
	[ -n "$missing" ] || return 0

	sudo=
	[ "$(id -u)" = 0 ] || sudo=sudo
	echo "Installing missing packages${sudo:+ with sudo}:$missing"
	if [ -z "$sudo" ] || has sudo; then
		# One broken source fails the update, but need not stop the install.
		$sudo apt-get update -qq || true
		# shellcheck disable=SC2086 # The list is split on purpose.
		$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
			-o DPkg::Lock::Timeout=120 $missing && return 0
	fi
	echo "They could not be installed. As root, run: apt-get install$missing" >&2
	return 1
}

compiles_with() {
	printf '#include <%s>\n' "$@" | ${CC:-cc} -E - >/dev/null 2>&1
}

check_window() {
	case $(uname -s) in
	Darwin) xcode-select -p >/dev/null 2>&1 || echo "Xcode's command line tools: xcode-select --install" ;;
	MINGW* | MSYS* | CYGWIN*) has gcc || echo "a C compiler. In MSYS2: pacman -S mingw-w64-ucrt-x86_64-gcc" ;;
	*)
		compiles_with GL/gl.h X11/Xcursor/Xcursor.h X11/extensions/Xrandr.h X11/extensions/Xinerama.h \
			X11/extensions/XInput2.h X11/extensions/xf86vmode.h || cat <<-END
			a C compiler, and the headers of OpenGL and X11:
			  Fedora: dnf install gcc mesa-libGL-devel libXcursor-devel libXrandr-devel libXinerama-devel libXi-devel libXxf86vm-devel libxkbcommon-devel
			  Arch:   pacman -S base-devel mesa libxcursor libxrandr libxinerama libxi libxxf86vm libxkbcommon
		END
		;;
	esac
}

check_programs() {
	for program; do
		has "$program" || echo "the program $program"
	done
}

name_what_is_missing() {
	missing=$(for group; do
		case $group in
		window) check_window ;;
		tests) [ "$(uname -s)" != Linux ] || check_programs Xvfb xdotool xclip import ;;
		browser) has chromium-browser || has google-chrome || [ -d "/Applications/Google Chrome.app" ] || check_programs chromium ;;
		npm) check_programs npm ;;
		compilers) check_programs python3 node g++ javac ;;
		packages) check_programs dpkg-deb dpkg-shlibdeps xz zip x86_64-w64-mingw32-gcc ;;
		esac
	done)
	[ -n "$missing" ] || return 0
	printf 'Please install:\n%s\n' "$missing" >&2
	return 1
}

if has apt-get && has dpkg-query; then
	install_on_debian "$@"
else
	name_what_is_missing "$@"
fi
