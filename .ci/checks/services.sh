# No service rule refuses what aws-cdk-lib writes for a valid synthesis case.
if [ ! -d "$SHARED/cases/synth" ]; then
	echo "skipped: there is no ../shared"
	exit 0
fi

# Each case's templates become an assembly with no assets.
"$TOOLS/conda/bin/python" - "$SHARED/cases/synth" "$WORK/services" <<'PYTHON'
import json, pathlib, shutil, sys

for listing in pathlib.Path(sys.argv[1]).glob("*/expected/stacks.json"):
    out = shutil.copytree(listing.parent, pathlib.Path(sys.argv[2], listing.parent.parent.name))
    stacks = json.loads(listing.read_text())
    for stack in stacks.values():
        file = out / stack["templateFile"]
        template = json.loads(file.read_text())
        # Without assets, the account is not bootstrapped.
        template.get("Parameters", {}).pop("BootstrapVersion", None)
        template.get("Rules", {}).pop("CheckBootstrapVersion", None)
        file.write_text(json.dumps(template))
    artifacts = {
        key.replace("/", "-"): {
            "type": "aws:cloudformation:stack",
            "environment": stack["environment"],
            "dependencies": [name.replace("/", "-") for name in stack["dependencies"] if name in stacks],
            "properties": {"templateFile": stack["templateFile"], "stackName": stack["stackName"]},
        }
        for key, stack in stacks.items()
    }
    (out / "manifest.json").write_text(json.dumps({"version": "36.0.0", "artifacts": artifacts}))
PYTHON

outside='has no value|should either have input value|No export named|cannot be found|bucket .*does not exist|runs no macros'
deployed=0 failed=0
for app in "$WORK"/services/*; do
	if cairn deploy --yes --no-plan --app "$app" --state "$app/state" >"$WORK/log" 2>&1; then
		deployed=$((deployed + 1))
	elif grep -q 'Resource handler returned' "$WORK/log" || ! grep -Eq "$outside" "$WORK/log"; then
		echo "${app##*/} does not deploy:"
		tail -n 8 "$WORK/log"
		failed=1
	fi
done
echo "$deployed cases deployed"
[ "$failed" = 0 ] && [ "$deployed" -gt 0 ]
