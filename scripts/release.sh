#!/usr/bin/env bash
# Builds the release archives and their checksums. It needs Go, git and a git checkout.
set -euo pipefail
export LC_ALL=C TZ=UTC

usage() {
	cat >&2 <<'END'
usage: scripts/release.sh [--out DIR] [--published] [--quick] [OS/ARCH...]

  OS/ARCH      linux, darwin or windows, on amd64 or arm64; default all six
  --out DIR    a new or empty folder for the archives; default dist in the checkout
  --published  leave out the library's source, since Go can fetch this commit's tag
  --quick      build as go build does, to use its cache; not reproducible, so only for tests
END
	exit 2
}
fail() {
	echo "release: $1" >&2
	exit 1
}

root=$(cd "$(dirname "$0")/.." && pwd)
out=$root/dist published=false quick=false platforms=()
while [ $# -gt 0 ]; do
	case $1 in
	--out) [ -n "${2:-}" ] || usage; out=$2; shift ;;
	--published) published=true ;;
	--quick) quick=true ;;
	linux/amd64 | linux/arm64 | darwin/amd64 | darwin/arm64 | windows/amd64 | windows/arm64) platforms+=("$1") ;;
	*) usage ;;
	esac
	shift
done
[ ${#platforms[@]} -gt 0 ] || platforms=({linux,darwin,windows}/{amd64,arm64})
[ ! -e "$out" ] || [ -z "$(ls -A "$out")" ] || fail "$out is not empty; remove it, or pass another --out"
[[ $out == /* ]] || out=$PWD/$out
cd "$root"
date=$(git log -1 --format='%ct +0000')
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/out"

flags=(-buildvcs=true -ldflags='-s -w')
if ! $quick; then
	flags+=(-trimpath)
	export CGO_ENABLED=0 GOFLAGS=-mod=readonly GOAMD64=v1 GOARM64=v8.0 GOWORK=off
fi

# licences prints those of Go and of every other module in the program.
licences() {
	local module dir file
	{
		echo "Go $(go env GOROOT)"
		go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/cairn | sort -u
	} | while read -r module dir; do
		for file in "$dir"/{LICEN[CS]E,NOTICE}*; do
			[ ! -f "$file" ] || printf '==== %s: %s\n\n%s\n\n' "$module" "${file##*/}" "$(cat "$file")"
		done
	done
}

# library copies the files that an app needs to the folder in which cairn init looks for them.
library() {
	local file
	git ls-files -z --cached --others --exclude-standard -- go.mod go.sum LICENSE assembly aws cdk cdktest cfn internal local \
		':!*_test.go' ':!*/testdata/*' | while IFS= read -r -d '' file; do
		[ ! -f "$file" ] || printf '%s\0' "$file"
	done | tar -cf - --null -T - | (mkdir "$1/cairn-source" && tar -xf - -C "$1/cairn-source")
}

# pack NAME FORMAT archives the current folder. Unlike tar and zip, git writes the same bytes
# on every system, whatever the files' owners, times and order.
pack() (
	export GIT_DIR=$work/$1.git GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1
	export GIT_AUTHOR_DATE=$date GIT_COMMITTER_DATE=$date GIT_{AUTHOR,COMMITTER}_{NAME,EMAIL}=cairn
	git init --quiet --bare
	git --work-tree=. add --force .
	git -c tar.umask=022 archive --prefix="$1/" --output="$work/out/$1.$2" "$(git commit-tree -m "$1" "$(git write-tree)")"
)

for platform in "${platforms[@]}"; do
	export GOOS=${platform%/*} GOARCH=${platform#*/}
	program=cairn format=tar.gz stage=$work/stage
	[ "$GOOS" != windows ] || program=cairn.exe format=zip
	go build "${flags[@]}" -o "$stage/$program" ./cmd/cairn

	# Go takes the version from git: a tag, or else a pseudo-version, with +dirty for changes.
	version=$(go version -m "$stage/$program" | awk '$1 == "mod" { print $3 }')
	[[ $version == v* ]] || fail "Go found no version; build from a clone, not from a linked worktree"
	if ! $published; then
		library "$stage"
	elif ! git tag --points-at HEAD | grep -Fx -- "$version" >/dev/null; then
		fail "--published needs a tagged commit with no changes, and this is $version"
	fi
	cp LICENSE README.md "$stage"
	licences >"$stage/THIRD_PARTY_LICENSES"
	name=cairn_${version#v}_${GOOS}_$GOARCH
	(cd "$stage" && pack "$name" $format)
	rm -rf "$stage"
	echo "built $name.$format" >&2
done

cd "$work/out"
sha256=(sha256sum)
command -v sha256sum >/dev/null || sha256=(shasum -a 256)
"${sha256[@]}" cairn_* >checksums.txt
mkdir -p "$out"
mv ./* "$out"
cat "$out/checksums.txt"
