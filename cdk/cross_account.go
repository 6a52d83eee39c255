package cdk

import "slices"

const maxRoleNameLength = 64

// outputReaderRole lets the stacks of other accounts read one stack's outputs.
type outputReaderRole struct {
	Resource
	name    string
	trusted []string
}

// readAcrossAccounts reads a value through a role in its account. Exports do not
// leave an account, so the reference is weak whatever was asked for. As in the CDK,
// it does not order the stacks, which other credentials may deploy.
func (s *Stack) readAcrossAccounts(key linkKey) (string, *linkError) {
	producer := key.ref.stack()
	if producer.env.Account == "" {
		return "", &linkError{"but only one of the two stacks names its account", "Set Env.Account on both stacks, or on neither."}
	}
	if key.strength != ReferenceStrengthWeak {
		AnnotationsOf(s).AddWarning("@aws-cdk/core:strongCrossAccountRefsNotSupported",
			"references to "+producer.node.path+" are weak, since it is in another account")
	}
	role := producer.outputReaderRole()
	if trusted := FnSub(s.specialize(s.props.Synthesizer.CloudFormationExecutionRole), nil); !slices.Contains(role.trusted, trusted) {
		role.trusted = append(role.trusted, trusted)
		role.enqueue()
	}
	output := producer.publish(key)
	output.RoleARN = producer.FormatARN(ARN{Service: "iam", Region: Empty, Resource: "role", ResourceName: role.name})
	return key.received(FnGetStackOutput(output)), nil
}

func (s *Stack) outputReaderRole() *outputReaderRole {
	const id = "GetStackOutputRole"
	scope := s.publishing()
	if role, ok := scope.Node().Child(id).(*outputReaderRole); ok {
		return role
	}
	role := &outputReaderRole{}
	RegisterResource(role, scope, id, resolveFunc(func(*ResolveContext) any {
		var principal any = role.trusted
		if len(role.trusted) == 1 {
			principal = role.trusted[0]
		}
		trust := Object{{"Effect", "Allow"}, {"Principal", Object{{"AWS", principal}}}, {"Action", []string{"sts:AssumeRole"}}}
		return Object{{"AssumeRolePolicyDocument", policyDocument(trust)}, {"RoleName", role.name}}
	}), ResourceType{Name: "AWS::IAM::Role"})
	role.name = UniqueResourceName(role, UniqueNameOptions{MaxLength: maxRoleNameLength})

	policy := &Resource{}
	RegisterResource(policy, scope, "GetStackOutputPolicy", resolveFunc(func(*ResolveContext) any {
		stacks := s.FormatARN(ARN{Service: "cloudformation", Resource: "stack", ResourceName: s.name + "/*"})
		return Object{
			{"Roles", []string{role.Ref()}},
			{"PolicyDocument", policyDocument(Object{{"Effect", "Allow"}, {"Action", "cloudformation:DescribeStacks"}, {"Resource", stacks}})},
			{"PolicyName", UniqueResourceName(policy, UniqueNameOptions{MaxLength: 128})},
		}
	}), ResourceType{Name: "AWS::IAM::Policy"})
	return role
}

func policyDocument(statements ...any) Object {
	return Object{{"Version", "2012-10-17"}, {"Statement", statements}}
}
