# The reference cases that are kept beside the repository.
if [ ! -d "$SHARED/cases" ]; then
	echo "skipped: there is no ../shared"
	exit 0
fi
cases=$SHARED/cases
python=$TOOLS/conda/bin/python

go run ./internal/parity "$WORK/parity"
"$python" "$cases/synth/score.py" "$WORK/parity"
"$python" "$cases/templates/score.py" --cairn "$WORK/bin/cairn" deploy
"$python" "$cases/templates/score.py" --cairn "$WORK/bin/cairn" convert --source "$ROOT"
"$python" "$cases/amplify/score.py" --cairn "$WORK/bin/cairn"

# Assemblies that aws-cdk-lib wrote deploy, unless their asset files are missing.
for before in "$cases"/traps/*/before; do
	rm -rf "$WORK/trap"
	cairn deploy --yes --app "$before" --state "$WORK/trap" >"$WORK/log" 2>&1 ||
		grep -q 'asset\..* is missing' "$WORK/log" || { echo "$before"; cat "$WORK/log"; exit 1; }
done
