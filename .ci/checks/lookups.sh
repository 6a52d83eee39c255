# Lookups against moto, with empty, ambiguous and paged answers, beside the real cdk command.
CDK_HOME=$WORK/lookups-home "$TOOLS/conda/bin/python" -B "$ROOT/.ci/lookups/check.py" "$WORK/lookups"
