# cairn plan on the deployment traps that are kept beside the repository.
if [ ! -d "$SHARED/cases/traps" ]; then
	echo "skipped: there is no ../shared"
	exit 0
fi
"$TOOLS/conda/bin/python" "$SHARED/cases/traps/score.py" --cairn "$WORK/bin/cairn"
