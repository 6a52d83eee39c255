#!/usr/bin/env bash
# Builds the six fuzzers, then runs them at once with one worker each.
# An input that fails is saved under its package's testdata/fuzz, where go test replays it.
set -euo pipefail

duration=${1:-10m}
if [[ $# -gt 1 || ! $duration =~ ^([0-9]+[hms])+$ ]]; then
	echo "usage: scripts/fuzz.sh [DURATION]    such as 45s; default 10m" >&2
	exit 2
fi
cd "$(dirname "$0")/.."

targets=(
	FuzzToken:cdk
	FuzzSub:internal/engine/intrinsic
	FuzzDynamicReference:internal/engine/intrinsic
	FuzzQuery:internal/server
	FuzzTemplate:internal/engine
	FuzzAssembly:internal/deploy
)
work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$work"' EXIT

for target in "${targets[@]}"; do
	echo "building ${target%:*}" >&2
	go test -c -fuzz "^${target%:*}\$" -o "$work/${target%:*}" "./${target#*:}"
done

echo "fuzzing for $duration" >&2
corpus=$(go env GOCACHE)/fuzz/$(go list -m)
pids=()
for target in "${targets[@]}"; do
	name=${target%:*} package=${target#*:}
	# By default Go spends up to a minute on shrinking each new input.
	(cd "$package" && exec "$work/$name" -test.run '^$' -test.fuzz "^$name\$" -test.fuzztime "$duration" \
		-test.parallel 1 -test.fuzzminimizetime 20x -test.fuzzcachedir "$corpus/$package") >"$work/$name.log" 2>&1 &
	pids+=($!)
done

status=0
for i in "${!targets[@]}"; do
	name=${targets[i]%:*} result=ok
	wait "${pids[i]}" || result=FAILED
	executions=$(sed -n 's/.*execs: \([0-9]*\).*/\1/p' "$work/$name.log" | tail -n 1)
	[[ ${executions:-0} -gt 0 ]] || result=FAILED
	printf '%-22s %12d executions  %s\n' "$name" "${executions:-0}" "$result"
	if [[ $result != ok ]]; then
		status=1
		tail -n 40 "$work/$name.log" >&2
	fi
done
exit "$status"
