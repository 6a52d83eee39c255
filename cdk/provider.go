package cdk

// provider is the Lambda function behind one type of the library's own custom
// resources, made once in each stack that has any.
type provider struct {
	Construct
	role         *Resource
	serviceToken string
	statements   []any
}

func (s *Stack) provider(uniqueID, handler string) *provider {
	id := uniqueID + "CustomResourceProvider"
	if p, ok := s.node.Child(id).(*provider); ok {
		return p
	}
	p := &provider{}
	Register(p, s, id)
	p.role = NewResource(p, "Role", ResourceProps{Type: "AWS::IAM::Role", Properties: Object{
		{"AssumeRolePolicyDocument", policyDocument(Object{{"Action", "sts:AssumeRole"}, {"Effect", "Allow"}, {"Principal", Object{{"Service", "lambda.amazonaws.com"}}}})},
		{"ManagedPolicyArns", []string{FnSub("arn:${AWS::Partition}:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole", nil)}},
		{"Policies", resolveFunc(func(*ResolveContext) any {
			if len(p.statements) == 0 {
				return nil
			}
			return []any{Object{{"PolicyName", "Inline"}, {"PolicyDocument", policyDocument(p.statements...)}}}
		})},
	}})
	code := p.handlerCode(handler)
	function := NewResource(p, "Handler", ResourceProps{Type: "AWS::Lambda::Function", Properties: Object{
		{"Code", Object{{"S3Bucket", s.inTemplate(code.BucketName)}, {"S3Key", code.ObjectKey}}},
		{"Timeout", 900}, {"MemorySize", 128}, {"Handler", "__entrypoint__.handler"},
		{"Role", p.role.GetAtt("Arn")}, {"Runtime", "nodejs24.x"},
	}})
	function.dependsOn = append(function.dependsOn, resourceDependency{target: p.role})
	p.serviceToken = function.GetAtt("Arn")
	return p
}

func (p *provider) allow(statement Object) {
	p.statements = append(p.statements, statement)
	p.role.enqueue()
}
