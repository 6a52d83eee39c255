# cairn amplify push on a whole backend that Amplify's libraries wrote, kept beside the repository.
if [ ! -d "$SHARED/cases/amplify" ]; then
	echo "skipped: there is no ../shared"
	exit 0
fi
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
cp -R "$SHARED/cases/amplify/root-nested/project/." "$project"
cd "$project"
cairn=$WORK/bin/cairn
fail() {
	echo "$1" >&2
	exit 1
}
sums() { find amplify -type f -exec cksum {} + | sort; }

"$cairn" amplify push
before=$(sums)

second=$("$cairn" amplify push)
grep -q 'no changes' <<<"$second" || fail "a second push changed the stacks"
[ "$(sums)" = "$before" ] || fail "a second push changed the project"

cat >amplify/backend/storage/trails/override.ts <<'EOF'
export function override(resources: any) {
  resources.dynamoDBTable.attributeDefinitions = [{ attributeName: "slug", attributeType: "S" }];
  resources.dynamoDBTable.keySchema = [{ attributeName: "slug", keyType: "HASH" }];
}
EOF
before=$(sums)
if refusal=$("$cairn" amplify push --yes 2>&1); then
	fail "a new key for the table was pushed"
fi
grep -q 'storage/trails/DynamoDBTable' <<<"$refusal" || fail "the plan does not name the table: $refusal"
grep -q 'the plan fails' <<<"$refusal" || fail "it was not the plan that stopped the push: $refusal"
[ "$(sums)" = "$before" ] || fail "a push that was stopped changed the project"
