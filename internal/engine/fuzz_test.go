package engine_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/template"
)

var templateSeeds = []string{
	`AWSTemplateFormatVersion: 2010-09-09
Parameters:
  Env: {Type: String, Default: dev, AllowedValues: [dev, prod], AllowedPattern: '[a-z]+'}
  Ports: {Type: List<Number>, Default: '80,443'}
Mappings: {Size: {dev: {Days: 1}}}
Conditions:
  Prod: !Equals [!Ref Env, prod]
  Dev: !Or [!Not [!Condition Prod], !Condition Prod]
Rules: {R: {Assertions: [{Assert: !Contains [[dev], !Ref Env]}]}}
Resources:
  Logs:
    Type: AWS::Logs::LogGroup
    Condition: Dev
    Properties: {RetentionInDays: !FindInMap [Size, !Ref Env, Days]}
Outputs:
  O: {Value: !If [Prod, !Select [0, !Ref Ports], !GetAtt Logs.Arn], Export: {Name: !Sub '${AWS::StackName}-o'}}
`,
	`{"Resources":{"B":{"Type":"AWS::S3::Bucket","DeletionPolicy":"Retain","Properties":{"BucketName":"b-1","Tags":[{"Key":"\u00e9","Value":1.5e3}]}},
"Q":{"Type":"AWS::SQS::Queue","DependsOn":["B"],"Properties":{"FifoQueue":true,"QueueName":{"Fn::Join":[".",[{"Ref":"B"},"fifo"]]}}}}}`,
	`Transform: AWS::LanguageExtensions
Resources:
  Fn::ForEach::L: [N, [a, b], {'T&{N}': {Type: AWS::SNS::Topic, Properties: {DisplayName: !Sub '${N}'}}}]
Outputs:
  J: {Value: {Fn::ToJsonString: {n: {Fn::Length: !Split [',', 'a,b']}}}}
`,
	`Resources:
  V: {Type: AWS::EC2::VPC, Properties: &p {CidrBlock: 10.0.0.0/16}}
  S:
    Type: AWS::EC2::Subnet
    Metadata: {<<: *p, ? k : "a\tb"}
    Properties:
      VpcId: !Ref V
      CidrBlock: !Select [1, !Cidr [!GetAtt [V, CidrBlock], 2, 8]]
      AvailabilityZone: !Select [0, !GetAZs '']
`,
	`Resources:
  P: {Type: AWS::SSM::Parameter, Properties: {Name: /p, Type: String, Value: v}}
  K: {Type: AWS::SecretsManager::Secret, Properties: {Name: k, GenerateSecretString: {SecretStringTemplate: '{}', GenerateStringKey: p, PasswordLength: 9}}}
  C:
    Type: Custom::Thing
    DependsOn: [P, K]
    Properties:
      ServiceToken: !ImportValue token
      Script:
        Fn::Base64: !Sub |
          echo ${P.Value} {{resolve:secretsmanager:k:SecretString:p}}
`,
	`Resources:
  R: {Type: AWS::IAM::Role, Properties: {AssumeRolePolicyDocument: {Statement: [{Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}]}}}
  F: {Type: AWS::Lambda::Function, Properties: {Role: !GetAtt R.Arn, Runtime: nodejs22.x, Handler: index.h, Code: {ZipFile: x}}}
  T: {Type: AWS::DynamoDB::Table, Properties: {BillingMode: PAY_PER_REQUEST, KeySchema: [{AttributeName: k, KeyType: HASH}], AttributeDefinitions: [{AttributeName: k, AttributeType: S}]}}
`,
}

// FuzzTemplate reads any text as a template and deploys it. What the check refuses is not
// deployed, a refusal leaves no stack, and an operation ends in a stable state.
func FuzzTemplate(f *testing.F) {
	for _, seed := range templateSeeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if !checkDocument(t, data) {
			return
		}
		a, body := newAccount(t, engine.Options{}), string(data)
		checked, created := engine.Check(body, nil), a.tryCreate("S", body)
		for _, err := range []error{checked, created} {
			if _, ok := errors.AsType[*engine.Error](err); err != nil && !ok {
				t.Fatalf("%T: %v", err, err)
			}
		}
		if created != nil {
			a.refused(errorOf(a.DescribeStacks(engine.DescribeStacksInput{StackName: "S"})), "does not exist")
			return
		}
		status := a.stack("S").StackStatus
		if strings.HasSuffix(string(status), "_IN_PROGRESS") || checked != nil && status == engine.CreateComplete {
			t.Fatalf("the stack is %s, and the check gave %v", status, checked)
		}
		if id := a.destroy("S"); a.stack(id).StackStatus != engine.DeleteFailed {
			a.is(id, engine.DeleteComplete)
		}
	})
}

// checkDocument checks that data gives a *template.Error or a value that JSON can carry,
// and that JSON is read as encoding/json reads it. It reports whether data is a document.
func checkDocument(t *testing.T, data []byte) bool {
	doc, err := template.ParseDocument(data)
	if err != nil {
		if _, ok := errors.AsType[*template.Error](err); !ok {
			t.Fatalf("%T: %v", err, err)
		}
		return false
	}
	if _, err := json.Marshal(doc.Value); err != nil {
		t.Fatal(err)
	}
	for _, key := range doc.Keys() {
		if doc.Position(key).Line == 0 {
			t.Errorf("%q has no position", key)
		}
	}
	if !doc.YAML && bytes.TrimSpace(data)[0] == '{' {
		var want any
		d := json.NewDecoder(bytes.NewReader(data))
		d.UseNumber()
		if err := d.Decode(&want); err != nil || !cmp.Equal(doc.Value, want) {
			t.Errorf("got %v, want %v, %v", doc.Value, want, err)
		}
	}
	return true
}
