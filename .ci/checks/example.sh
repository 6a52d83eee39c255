# The README's first command, then the real cdk command on the same app.
go run ./cmd/cairn deploy --state "$WORK/example" --output "$WORK/example.out" | tee "$WORK/first"
grep -q '^ShopApi.OrdersUrl = https://' "$WORK/first"
cairn deploy --state "$WORK/example" --output "$WORK/example.out" | tee "$WORK/second"
grep -qi 'no changes' "$WORK/second"

test "$(cdk ls --no-notices --output "$WORK/example.out" | sort | xargs)" = "ShopApi ShopData"
cdk synth ShopData --no-notices --output "$WORK/example.out" >"$WORK/template"
grep -q AWS::DynamoDB::Table "$WORK/template"

# The platform deploys, with no warning before or after.
cd examples/platform
for command in plan deploy plan; do
	cairn $command --strict --state "$WORK/platform" --output "$WORK/platform.out" >"$WORK/log" 2>&1 || { cat "$WORK/log"; exit 1; }
done
grep -q 'No changes' "$WORK/log"

# cfn-lint does not know Fn::GetStackOutput.
cfn-lint --format json "$WORK"/example.out/*.template.json "$WORK"/platform.out/assembly-*/*.template.json >"$WORK/lint.json" || true
node - "$WORK/lint.json" <<'JS'
const errors = require(process.argv[2]).filter((m) => m.Level === "Error");
const other = errors.filter((m) => !JSON.stringify([m.Message, m.Location.Path]).includes("Fn::GetStackOutput"));
for (const m of other) console.log(`${m.Filename}: ${m.Rule.Id} ${m.Location.Path.join(".")}: ${m.Message}`);
console.log(`cfn-lint: ${errors.length - other.length} errors about Fn::GetStackOutput, ${other.length} others`);
process.exit(other.length ? 1 : 0);
JS
