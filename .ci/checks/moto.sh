# --target aws against moto, an emulator that shares no code with cairn: bootstrap, deploy, update, destroy.
mkdir "$WORK/moto" && cd "$WORK/moto"
python=$(dirname "$(command -v moto_server)")/python

cairn bootstrap --show-template >bootstrap.yaml
cfn-lint --non-zero-exit-code error bootstrap.yaml

port=$("$python" -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])')
moto_server -H 127.0.0.1 -p "$port" >moto.log 2>&1 &
moto=$!
trap 'status=$?; kill "$moto"; [ $status = 0 ] || tail -n 30 moto.log' EXIT
for _ in $(seq 600); do
	if (: <"/dev/tcp/127.0.0.1/$port") 2>/dev/null; then break; fi
	sleep 0.1
done
export AWS_ENDPOINT_URL=http://127.0.0.1:$port
buckets() { aws s3api list-buckets --query "length(Buckets[?starts_with(Name, 'shop-')])"; }

cairn bootstrap --target aws
test "$(aws ssm get-parameter --name /cdk-bootstrap/hnb659fds/version --query Parameter.Value --output text)" = 34

# An assembly as the default synthesizer writes it, with an asset that goes in two parts.
mkdir app
head -c 17000000 /dev/urandom >app/data.bin
where='${AWS::AccountId}-${AWS::Region}'
role='arn:${AWS::Partition}:iam::${AWS::AccountId}:role/cdk-hnb659fds'
cat >app/manifest.json <<JSON
{"version": "36.0.0", "artifacts": {
  "Shop.assets": {"type": "cdk:asset-manifest", "properties": {"file": "assets.json"}},
  "Shop": {"type": "aws:cloudformation:stack", "environment": "aws://unknown-account/unknown-region",
    "dependencies": ["Shop.assets"],
    "properties": {"templateFile": "Shop.yaml", "assumeRoleArn": "$role-deploy-role-$where",
      "cloudFormationExecutionRoleArn": "$role-cfn-exec-role-$where", "requiresBootstrapStackVersion": 6,
      "bootstrapStackVersionSsmParameter": "/cdk-bootstrap/hnb659fds/version"}}}}
JSON
cat >app/assets.json <<JSON
{"version": "36.0.0", "files": {"data": {"source": {"path": "data.bin", "packaging": "file"},
  "destinations": {"here": {"bucketName": "cdk-hnb659fds-assets-$where", "objectKey": "data.bin",
    "assumeRoleArn": "$role-file-publishing-role-$where"}}},
  "template": {"source": {"path": "Shop.yaml", "packaging": "file"},
  "destinations": {"here": {"bucketName": "cdk-hnb659fds-assets-$where", "objectKey": "Shop.yaml",
    "assumeRoleArn": "$role-file-publishing-role-$where"}}}}}
JSON
printf 'Resources:\n  Orders: {Type: "AWS::S3::Bucket", Properties: {BucketName: shop-orders}}\n' >app/Shop.yaml

cairn deploy --target aws --app app --yes 2>&1 | tee created
grep -q 'published data' created
aws s3 cp --quiet s3://cdk-hnb659fds-assets-123456789012-us-east-1/data.bin fetched.bin
cmp app/data.bin fetched.bin
cairn deploy --target aws --app app | grep 'no changes'

# The comment makes the template too large for a request, so it goes through S3.
printf '  Refunds: {Type: "AWS::S3::Bucket", Properties: {BucketName: shop-refunds}}\n#%60000s\n' . >>app/Shop.yaml
cairn deploy --target aws --app app --yes 2>&1 | tee updated
grep -q 'published template' updated
test "$(grep -c 'published data' updated)" = 0
test "$(buckets)" = 2
cairn events Shop --target aws | grep UPDATE_COMPLETE

cairn destroy --target aws --app app --yes | grep '1 stack deleted'
test "$(buckets)" = 0
