# The real cdk and aws commands against cairn serve, with localhost and 127.0.0.1 as the endpoint.
mkdir "$WORK/clients"
go build -o "$WORK/clients/app" .ci/clients/app.go
cd "$WORK/clients"
for timeout in 30 60 90; do
	./app "$PWD/v$timeout" $timeout
done
cat >plain.yaml <<'END'
Parameters:
  Text: {Type: String}
Resources:
  Note: {Type: AWS::SSM::Parameter, Properties: {Name: note, Type: String, Value: !Ref Text}}
END

# expect STATUS PATTERN COMMAND... runs a command, and checks its exit status, a glob, and its output.
expect() {
	local status=0
	"${@:3}" >log 2>&1 || status=$?
	if [[ $status != $1 ]] || ! grep -Eq -- "$2" log; then
		cat log
		echo "$AWS_ENDPOINT_URL: ${*:3}: exit status $status, want $1 and /$2/"
		return 1
	fi
}
app() { cdk --no-notices --no-color --app "../$1" "${@:2}"; }
is() { expect 0 "^Shop +$1 " cairn status; }

# serve HOST starts a server for the rest of the subshell, in a folder of that name.
serve() {
	mkdir "$1" && cd "$1"
	export CDK_HOME=$PWD/cdk-home
	cairn serve --listen 127.0.0.1:0 >env 2>serve.log &
	server=$!
	trap 'kill $server' EXIT
	until grep -qs AWS_DEFAULT_REGION env; do
		kill -0 $server || { cat serve.log; exit 1; }
		sleep 0.1
	done
	. ./env
	AWS_ENDPOINT_URL=${AWS_ENDPOINT_URL/127.0.0.1/$1}
}

# cdk and cairn update each other's bootstrap stack, and keep its bucket and repository.
take_turns() {
	local env=aws://123456789012/$1 policy=arn:aws:iam::aws:policy/PowerUserAccess account=111111111111 tool
	for tool in "${@:2}"; do
		local flags=(--trust $account --cloudformation-execution-policies $policy)
		if [ "$tool" = cdk ]; then
			expect 0 'bootstrapped' app v30 bootstrap "$env" "${flags[@]}"
		else
			expect 0 '1 stack (cre|upd)ated' cairn bootstrap "$env" --target aws "${flags[@]}"
		fi
		account=$((account + 1))
	done
	expect 0 'UPDATE_COMPLETE +CDKToolkit ' cairn events CDKToolkit --all --target aws --region "$1"
	local created
	created=$(grep -Ec 'CREATE_COMPLETE +(StagingBucket|ContainerAssetsRepository) ' log)
	if [ "$created" != 2 ] || grep -Eq '(DELETE_[A-Z_]+ +(StagingBucket|ContainerAssetsRepository) |new physical resource)' log; then
		cat log
		echo "${*:2}: a resource of the bootstrap stack was replaced"
		return 1
	fi
}

# story HOST CDK-OR-CAIRN...
story() {
	serve "$1"
	take_turns eu-west-1 "${@:2}"

	expect 0 'bootstrapped' app v30 bootstrap aws://123456789012/us-east-1
	expect 0 'Shop.Url = https://' app v30 deploy
	expect 1 'VisibilityTimeout' app v60 diff --fail --method change-set
	expect 0 'Shop.Url = https://' app v60 deploy
	is UPDATE_COMPLETE

	expect 0 'will fail' cairn local fail update Shop/Orders --message 'Out of luck'
	expect 1 'Out of luck' app v90 deploy
	is UPDATE_ROLLBACK_COMPLETE

	expect 0 'changed' cairn local edit Shop/Orders --set VisibilityTimeout=7
	expect 1 'VisibilityTimeout' app v60 drift --fail

	expect 0 'will fail' cairn local fail update Shop/Orders
	expect 1 'injected fault' app v90 deploy --no-rollback
	is UPDATE_FAILED
	expect 0 'Rollback time' app v90 rollback
	is UPDATE_ROLLBACK_COMPLETE

	expect 0 'will fail' cairn local fail update Shop/Orders
	expect 0 'then fail' cairn local fail update Shop/Unpacked --after 1 --times 2
	expect 1 'UPDATE_ROLLBACK_FAILED' app v90 deploy --method direct
	expect 0 'Rollback time' app v90 rollback --orphan Unpacked
	is UPDATE_ROLLBACK_COMPLETE

	expect 0 'destroyed' app v60 destroy --force
	expect '25[45]' 'does not exist' aws cloudformation describe-stacks --stack-name Shop

	expect 0 'Successfully' aws cloudformation deploy --stack-name Plain --template-file ../plain.yaml --parameter-overrides Text=one
	expect 0 'Successfully' aws cloudformation deploy --stack-name Plain --template-file ../plain.yaml --parameter-overrides Text=two \
		--s3-bucket cdk-hnb659fds-assets-123456789012-us-east-1
	expect 0 '"two"' aws ssm get-parameter --name note
	expect 0 'UPDATE_COMPLETE' aws cloudformation describe-stacks --stack-name Plain
	expect '25[45]' 'InvalidAction.*cairn' aws cloudformation list-stack-sets
}

(story localhost cdk cairn) &
first=$!
(story 127.0.0.1 cairn cdk) &
second=$!
status=0
wait $first || status=1
wait $second || status=1
exit $status
