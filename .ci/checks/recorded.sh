# What real CloudFormation answered, replayed against `cairn serve`.
if [ ! -d "$SHARED/cases/recorded" ]; then
	echo "skipped: there is no ../shared"
	exit 0
fi

cairn serve --listen 127.0.0.1:0 --state "$WORK/recorded" >"$WORK/recorded.env" &
server=$!
trap 'kill "$server"' EXIT
for _ in $(seq 100); do
	endpoint=$(sed -n 's/^export AWS_ENDPOINT_URL=//p' "$WORK/recorded.env")
	[ -z "$endpoint" ] || break
	sleep 0.1
done

# This recording of 2022 contradicts diff-parameters.update-parameter-default-value, of 2025.
outdated=changeset-api.create-change-set-update-without-parameters
cases=$SHARED/cases/recorded
"$TOOLS/conda/bin/python" "$cases/replay.py" --strict --endpoint "${endpoint:?cairn serve printed no endpoint}" \
	$(basename -s .json "$cases"/*.json | grep -vxF "$outdated")
