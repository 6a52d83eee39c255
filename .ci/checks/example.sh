# The README's first command, then the real cdk command on the same app.
go run ./cmd/cairn deploy --state "$WORK/example" --output "$WORK/example.out" | tee "$WORK/first"
grep -q '^ShopApi.OrdersUrl = https://' "$WORK/first"
cairn deploy --state "$WORK/example" --output "$WORK/example.out" | tee "$WORK/second"
grep -qi 'no changes' "$WORK/second"

test "$(cdk ls --no-notices --output "$WORK/example.out" | sort | xargs)" = "ShopApi ShopData"
cdk synth ShopData --no-notices --output "$WORK/example.out" >"$WORK/template"
grep -q AWS::DynamoDB::Table "$WORK/template"
