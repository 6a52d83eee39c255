#!/usr/bin/env bash
# Records the Go API, the commands, the flags and the JSON keys as released. The checks then keep them.
set -euo pipefail
cd "$(dirname "$0")/.."

tool=$(mktemp -d)
trap 'rm -rf "$tool"' EXIT
go build -C .ci/api -o "$tool/api" .
"$tool/api" -record .ci/api/baseline.tar.gz
go test ./internal/cli -run '^TestReleasedSurfaceIsKept$' -record-surface
