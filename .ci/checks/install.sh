# Outside the checkout and with no Node.js, a user gets to a tested and deployed app: from a
# release archive, and from go install through a git URL. The real cdk deploys such an app too.
module=github.com/cairn-cdk/cairn
home=$WORK/install
mkdir -p "$home/tools" "$home/unpacked here"
for tool in go gofmt git sh gcc cc as ld; do
	if found=$(command -v $tool); then ln -s "$found" "$home/tools/$tool"; fi
done

# as_user BIN COMMAND... runs with only cairn's folder, Go, git, a shell and the C compiler on the PATH.
as_user() { env PATH="$1:$home/tools" "${@:2}"; }

# start BIN DIR PATTERN [FLAG...] makes an app, whose go.mod must match the pattern, then tests and deploys it.
start() (
	as_user "$1" cairn init "$2" "${@:4}"
	cd "$2"
	grep -E "$3" go.mod
	as_user "$1" go test
	as_user "$1" cairn deploy
	as_user "$1" cairn status | grep -E '^Hello +CREATE_COMPLETE'
)

echo "--- a release archive"
scripts/release.sh --quick --out "$home/dist" "$(go env GOOS)/$(go env GOARCH)"
(cd "$home/dist" && sha256sum --check checksums.txt)
tar -xzf "$home"/dist/*.tar.gz -C "$home/unpacked here" --strip-components 1
cmp LICENSE "$home/unpacked here/LICENSE"
mkdir "$home/linked"
ln -s "$home/unpacked here/cairn" "$home/linked/cairn"
start "$home/linked" "$home/from archive" '^replace .*/unpacked here/cairn-source"$'
# The archive has every package that an app may import.
packages=$(go list ./... | grep -Ev "^$module(\$|/(internal|cmd|examples)/)")
(cd "$home/from archive" && go list -deps $packages >/dev/null)

echo "--- go install"
# The repository has one commit, of the working tree. Its message makes it unlike any other run's.
git init --quiet --bare "$home/cairn.git"
git --git-dir="$home/cairn.git" --work-tree=. add --all
git --git-dir="$home/cairn.git" --work-tree=. -c user.name=cairn -c user.email=cairn@example.com -c commit.gpgsign=false \
	commit --quiet --no-verify --message "$home"
commit=$(git --git-dir="$home/cairn.git" rev-parse --short=12 HEAD)
cache=$(go env GOMODCACHE)
server=
clean_up() {
	[ -z "$server" ] || kill "$server"
	for entry in "$cache/$module"@*-"$commit" "$cache/cache/download/$module"/@v/*-"$commit".*; do
		[ ! -e "$entry" ] || { chmod -R u+w "$entry" && rm -r "$entry"; }
	done
}
trap clean_up EXIT
cd "$home"
as_user "$home/bin" GOBIN="$home/bin" GOPRIVATE=$module GIT_CONFIG_COUNT=1 \
	GIT_CONFIG_KEY_0="url.file://$home/cairn.git.insteadOf" GIT_CONFIG_VALUE_0=https://$module \
	go install $module/cmd/cairn@latest
start "$home/bin" "$home/installed" "^require $module v0.0.0-[0-9]+-$commit\$"

echo "--- --source with a git URL"
start "$home/linked" "$home/cloned" "^require $module v0.0.0-[0-9]+-$commit\$" --source "file://$home/cairn.git"

echo "--- the cdk command"
cd "$home/from archive"
as_user "$home/linked" cairn synth --quiet --output "$home/by-cairn"
"$home/linked/cairn" serve --state "$home/served" --listen 127.0.0.1:0 >"$home/env" 2>"$home/serve.log" &
server=$!
until grep -qs AWS_DEFAULT_REGION "$home/env"; do
	kill -0 $server || { cat "$home/serve.log"; exit 1; }
	sleep 0.1
done
. "$home/env"
export CDK_HOME=$home/cdk-home
"$home/linked/cairn" bootstrap aws://123456789012/us-east-1 --target aws
cdk deploy --no-notices --no-color
"$home/linked/cairn" status --state "$home/served" | grep -E '^Hello +CREATE_COMPLETE'
cmp cdk.out/Hello.template.json "$home/by-cairn/Hello.template.json"
