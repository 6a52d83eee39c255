# cairn plan raises no error on a public template, nor on a parity case, but for what the case needs from outside its app.
go run ./internal/parity "$WORK/sound"
mkdir -p "$WORK/plans"
plan() {
	local name=$1
	shift
	# A failing verdict is judged below, and so is a run that prints no plan.
	cairn plan --empty --json "$@" >"$WORK/plans/$name.json" 2>"$WORK/plans/$name.log" || true
}
# This assembly holds placeholders for its lookups, so it is refused.
rm -r "$WORK/sound/platform-lookup-missing"
for manifest in "$WORK"/sound/*/manifest.json; do
	app=${manifest%/*}
	plan "case-${app##*/}" --app "$app"
done &
for template in "$SHARED"/cases/templates/*.{json,yaml,yml}; do
	if [[ $template != *.parameters.json ]]; then
		plan "template-${template##*/}" --template "$template" --stack-name Sample --parameters-file "${template%.*}.parameters.json"
	fi
done
wait $!

node - "$WORK/plans" <<'JS'
const fs = require("fs"), dir = process.argv[2];
const outside = ["parameter-missing", "export-missing", "output-missing"];
// aws-cdk-lib writes these, and they are invalid: a pattern that matches null, and Fn::Join over a string.
const refused = /EventPattern.*'null' values are not allowed|^case-serverless-ssm-imports .*every Fn::Join object requires/;
const clean = { case: 0, template: 0 };
let alarms = 0, excused = 0;
for (const file of fs.readdirSync(dir).filter((name) => name.endsWith(".json"))) {
  const name = file.slice(0, -5), kind = name.split("-")[0], text = fs.readFileSync(`${dir}/${file}`, "utf8");
  const errors = text
    ? JSON.parse(text).findings.filter((f) => f.severity === "error")
    : [{ rule: "no plan", message: fs.readFileSync(`${dir}/${name}.log`, "utf8") }];
  const unexplained = errors.filter((f) => kind === "template" || !(outside.includes(f.rule) || refused.test(`${name} ${f.message}`)));
  for (const f of unexplained) console.log(`${name}: ${f.rule}: ${f.logicalId ?? ""} ${f.message}`);
  if (unexplained.length) alarms++;
  else if (errors.length) excused++;
  else clean[kind]++;
}
console.log(`${clean.template} templates and ${clean.case} cases are clean, ${excused} cases fail with reason, ${alarms} raise a false alarm`);
process.exit(alarms || !clean.case || !clean.template ? 1 : 0);
JS
