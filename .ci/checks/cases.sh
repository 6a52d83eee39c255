# Each parity case that synthesizes deploys to the local engine, unless it needs something from outside its app.
outside='has no value|should either have input value|No export named|cannot be found|bucket \[.*\] does not exist|runs no macros|lookup .* has no answer'
# One event pattern matches null, which aws-cdk-lib writes and CloudFormation refuses.
refused="EventPattern.*'null' values are not allowed"
go run ./internal/parity "$WORK/cases"
deployed=0
for manifest in "$WORK"/cases/*/manifest.json; do
	rm -rf "$WORK/case"
	if cairn deploy --yes --no-plan --app "${manifest%/*}" --state "$WORK/case" >"$WORK/log" 2>&1; then
		deployed=$((deployed + 1))
	elif ! grep -Eq "$outside|$refused" "$WORK/log"; then
		cat "$WORK/log"
		echo "${manifest%/*} does not deploy"
		exit 1
	fi
done
echo "$deployed cases deployed"
