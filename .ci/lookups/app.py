"""Stands for a CDK app: it asks what questions.json lists and its context does not answer."""
import json
import os
import pathlib

context = json.loads(os.environ["CDK_CONTEXT_JSON"])
missing = [q for q in json.loads(pathlib.Path("questions.json").read_text()) if q["key"] not in context]
out = pathlib.Path(os.environ["CDK_OUTDIR"])
out.mkdir(exist_ok=True)
(out / "A.json").write_text('{"Resources": {"News": {"Type": "AWS::SNS::Topic"}}}')
stack = {"type": "aws:cloudformation:stack", "environment": "aws://123456789012/us-east-1", "properties": {"templateFile": "A.json"}}
(out / "manifest.json").write_text(json.dumps({"version": "36.0.0", "missing": missing, "artifacts": {"A": stack}}))
