# Assemblies and an Amplify backend become Go apps that deploy the same stacks.
if [ ! -d "$SHARED/cases/amplify" ]; then
	echo "skipped: there is no ../shared"
	exit 0
fi
out=$WORK/eject
mkdir -p "$out"

# init fails unless the new app has the same templates, settings and asset keys.
if [ ! -d "$WORK/cases" ]; then
	go run ./internal/parity "$WORK/cases"
fi
for name in core-nested-stacks core-stages core-file-assets core-docker-assets; do
	cairn init --from-assembly "$WORK/cases/$name" "$out/$name" --source "$ROOT"
done

cp -R "$SHARED/cases/amplify/root-nested/project" "$out/project"
cd "$out/project"
cairn amplify push >"$out/log" 2>&1 || { cat "$out/log"; exit 1; }
cairn amplify eject ../app --source "$ROOT"
cd ../app
go test
cairn plan --state ../project/.cairn >"$out/log" || { cat "$out/log"; exit 1; }
cairn diff --state ../project/.cairn --json >"$out/diff.json"
node - "$out/diff.json" "$(cat ./*.go | grep -c 'cdk.NewNestedStack(')" <<'EOF'
const assert = require("assert");
const diff = require(process.argv[2]);
const nested = diff.changes.filter((c) => c.type === "AWS::CloudFormation::Stack");
assert.equal(nested.length, 8);
assert.equal(Number(process.argv[3]), nested.length, "a nested stack is not in Go");
assert.deepEqual(diff.stackEdits, []);
for (const change of diff.changes) {
  assert.equal(change.action, "update", change.logicalId);
  for (const edit of change.edits) assert.match(edit.path, /^(TemplateURL$|Metadata\b)/, change.logicalId);
}
EOF
cairn deploy --yes --state ../project/.cairn >"$out/log" 2>&1 || { cat "$out/log"; exit 1; }
grep -q '1 stack updated' "$out/log"
cairn deploy --yes --state ../project/.cairn >"$out/log" 2>&1
grep -q 'no changes' "$out/log"
