#!/bin/sh
# Builds the packages for Linux and Windows in dist/. All other work is done in a temporary
# folder, so the checkout does not change.
set -eu
cd "$(dirname "$0")/.."
umask 022

detail() { sed -n "s/^ *$1 *= *\"\(.*\)\"/\1/p" FyneApp.toml; }
version=$(detail Version)
id=$(detail ID)
dist=$PWD/dist
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' INT TERM
mkdir -p "$dist"

# build OUT LINKER_FLAGS [GO_FLAG...]
build() {
	out=$1 linker_flags=$2
	shift 2
	echo "Building ${out##*/}"
	go build -trimpath -ldflags "-s -w $linker_flags" -o "$out" "$@" .
}

# add_documents FOLDER PROGRAM...
add_documents() {
	folder=$1
	shift
	mkdir -p "$folder"
	cp -R LICENSE README.md docs "$folder"
	sh packaging/licences.sh "$@" >"$folder/THIRD-PARTY-LICENCES.txt"
}

# linux_tree lays out what goes under /usr or ~/.local.
linux_tree() {
	tree=$work/linux
	build "$tree/bin/gridwright" ""
	install -Dm644 packaging/linux/gridwright.desktop "$tree/share/applications/$id.desktop"
	install -Dm644 packaging/linux/mime.xml "$tree/share/mime/packages/$id.xml"
	install -Dm644 packaging/icon.png "$tree/share/icons/hicolor/256x256/apps/gridwright.png"
	install -Dm644 packaging/icon.svg "$tree/share/icons/hicolor/scalable/apps/gridwright.svg"
	add_documents "$tree/share/doc/gridwright" "$tree/bin/gridwright"
}

linux_archive() {
	name=gridwright-$version-linux-$(go env GOARCH)
	cp -R "$work/linux" "$work/$name"
	install -m755 packaging/linux/install.sh "$work/$name"
	tar -C "$work" --owner=0 --group=0 --sort=name -cJf "$dist/$name.tar.xz" "$name"
}

debian_package() {
	root=$work/deb
	mkdir -p "$root/DEBIAN" "$work/debian"
	cp -R "$work/linux" "$root/usr"
	mv "$root/usr/share/doc/gridwright/LICENSE" "$root/usr/share/doc/gridwright/copyright"
	# dpkg-shlibdeps will only run in what looks like a source package.
	: >"$work/debian/control"
	linked=$(cd "$work" && dpkg-shlibdeps --warnings=0 -O deb/usr/bin/gridwright)
	architecture=$(dpkg --print-architecture)
	sed -e "s/@VERSION@/$version/" -e "s/@ARCHITECTURE@/$architecture/" \
		-e "s/@SIZE@/$(du -sk "$root/usr" | cut -f1)/" -e "s/@LINKED@/${linked#shlibs:Depends=}/" \
		packaging/linux/control >"$root/DEBIAN/control"
	(cd "$root" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
	dpkg-deb --root-owner-group -Zxz --build "$root" "$dist/gridwright_${version}_$architecture.deb" >/dev/null
}

# windows_resources compiles the icon and version that Explorer shows.
windows_resources() {
	# An icon file may hold one 256-pixel PNG, after a header that gives its length.
	length=$(wc -c <packaging/icon.png)
	for byte in 0 0 1 0 1 0 0 0 0 0 1 0 32 0 $((length % 256)) $((length / 256 % 256)) $((length / 65536)) 0 22 0 0 0; do
		printf %b "\\0$(printf %o "$byte")"
	done | cat - packaging/icon.png >"$work/icon.ico"
	sed -e "s/@VERSION@/$version/" -e "s/@NUMBERS@/$(echo "$version" | tr . ,),0/" \
		packaging/windows/resources.rc >"$work/resources.rc"
	(cd "$work" && x86_64-w64-mingw32-windres resources.rc resources.o)
}

windows_archive() (
	name=gridwright-$version-windows-amd64
	export GOOS=windows GOARCH=amd64 CC=x86_64-w64-mingw32-gcc CGO_ENABLED=1
	windows_resources
	build "$work/$name/Gridwright.exe" "-H windowsgui -extldflags $work/resources.o"
	CGO_ENABLED=0
	build "$work/$name/gridwright-cli.exe" "" -tags headless
	add_documents "$work/$name" "$work/$name"/*.exe
	rm -f "$dist/$name.zip"
	cd "$work" && zip -qr9X "$dist/$name.zip" "$name"
)

linux_tree
linux_archive
debian_package
windows_archive
ls -sh1 "$dist"/*"$version"*
