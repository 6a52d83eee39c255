# Committed generated files are what their generators give.
go run ./internal/cfngen -check "$TOOLS/npm/node_modules/@aws-cdk/aws-service-spec"
go run ./internal/coverage -check "$TOOLS/npm/node_modules/aws-cdk-lib"
cd "$TOOLS/npm"
node "$ROOT/internal/parity/testdata/cases/regenerate.mjs" --check
