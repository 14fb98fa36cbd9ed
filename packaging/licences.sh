#!/bin/sh
# Usage: licences.sh PROGRAM...
#
# Prints the licences of all that the programs link, by their own record of it. It fails if a
# module has none.
set -eu

section() {
	printf '\n================================================================\n%s\n\n' "$1"
	cat "$2"
}

echo "Gridwright includes the following works, each under its own licence."
section "Go $(go env GOVERSION)" "$(go env GOROOT)/LICENSE"

builds=$(go version -m "$@")
for module in $(echo "$builds" | awk '$1 == "dep" { print $2 "@" $3 }' | sort -u); do
	folder=$(go list -m -f '{{.Dir}}' "${module%@*}")
	# Fonts and C libraries have licences of their own, deeper in their modules.
	files=$(cd "$folder" && find . -name testdata -prune -o -type f ! -name '*.go' \
		\( -iname '*licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' -o -path '*/gofont/ttfs/README' \) -print | sort)
	if [ -z "$files" ]; then
		echo "licences.sh: $module has no licence file" >&2
		exit 1
	fi
	echo "$files" | while read -r file; do
		section "$module: ${file#./}" "$folder/$file"
	done
done

if echo "$builds" | grep -q 'GOOS=windows'; then
	section "The MinGW-w64 runtime" /usr/share/doc/mingw-w64-common/copyright
fi
