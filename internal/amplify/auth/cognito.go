// Package auth generates the stacks of Amplify's auth category: Cognito's pools, their
// triggers, and user pool groups.
//
// Names and logical IDs are Amplify's, oddities included, since a deployed stack would
// replace a resource whose name changed.
package auth

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfns3"
	"github.com/cairn-cdk/cairn/internal/amplify/category"
	"github.com/cairn-cdk/cairn/internal/textfile"
)

// credentialsKey holds the secrets of the hosted UI's providers.
const credentialsKey = "hostedUIProviderCreds" //nolint:gosec // a name, not a secret

// Cognito is the category of a user pool, an identity pool, or both.
type Cognito struct{}

// Build generates the pools' stack and, if triggers have a stack of their own, that one as a further file.
func (Cognito) Build(_ context.Context, request category.Request) (*category.Stack, error) {
	in, err := readInputs(request.Project, request.Resource)
	if err != nil {
		return nil, err
	}
	s := &cognitoStack{in: in}
	if s.values, err = in.allValues(); err != nil {
		return nil, err
	}
	stack := &category.Stack{Warnings: in.detachedTriggerWarnings()}
	stack.Template, stack.Members, err = synth("Amplify Cognito Stack for AWS Amplify CLI", s.build)
	if len(s.missing) > 0 {
		return nil, s.missingError() // the cause of whatever synthesis found
	}
	if err != nil {
		return nil, err
	}
	if stack.Parameters, err = json.Marshal(in.parameterValues()); err != nil {
		return nil, err
	}
	if in.triggerStack && len(in.triggers) > 0 {
		stack.HashMarker = "CairnContentHash"
		template, err := triggerTemplate(in, triggerNonce(stack.HashMarker, s.values))
		if err != nil {
			return nil, err
		}
		stack.Files = map[string]json.RawMessage{triggerFile: template}
	}
	return stack, nil
}

type cognitoStack struct {
	*envStack
	in      *inputs
	values  textfile.Object // of the parameters
	missing []string        // keys that the stack needs and the inputs lack

	userPool *userPool // nil if there is none
}

func (s *cognitoStack) build(stack *envStack) {
	s.envStack = stack
	s.exposeMap("lambdaConfigPermissions")
	s.exposeMap("lambdaTriggerPermissions")
	s.addParameters()
	if s.in.VerificationBucketName != "" {
		s.addVerificationBucket()
	}
	if s.in.hasUserPool() {
		s.addUserPool()
	}
	if s.in.hasIdentityPool() {
		s.addIdentityPool()
	}
	if s.in.HostedUIDomainName != "" {
		s.output("HostedUIDomain", s.refPerEnv("hostedUIDomainName"), "")
	}
	s.addInputOutputs([]inputOutput{{"OAuthMetadata", "oAuthMetadata"}})
}

func (s *cognitoStack) addParameters() {
	for _, t := range s.in.triggers {
		s.dependency(t.parameter("Arn"))
		s.dependency(t.parameter("Name"))
	}
	for _, f := range s.values {
		if f.Key == "env" || f.Key == "userAutoVerifiedAttributeUpdateSettings" {
			continue
		}
		props := cdk.ParameterProps{Type: "String", NoEcho: f.Key == credentialsKey}
		if bytes.HasPrefix(f.Value, []byte("[")) && f.Key != credentialsKey {
			props.Type = "CommaDelimitedList"
		}
		cdk.NewParameter(s.Stack, f.Key, props)
	}
	// Amplify takes the credentials out of the project once they are deployed.
	if s.in.providers != nil && s.values.Get(credentialsKey) == nil {
		cdk.NewParameter(s.Stack, credentialsKey, cdk.ParameterProps{Type: "String", Default: "[]"})
	}
}

// need notes a key that the stack cannot do without, if the inputs lack it.
func (s *cognitoStack) need(key string) {
	if s.values.Get(key) == nil && !slices.Contains(s.missing, key) {
		s.missing = append(s.missing, key)
	}
}

func (s *cognitoStack) missingError() error {
	var mistakes []error
	for _, key := range s.missing {
		mistakes = append(mistakes, s.in.mistake(key, "is missing, and the other settings need it; add it there, or to this environment in team-provider-info.json"))
	}
	return errors.Join(mistakes...)
}

// ref returns the parameter of a key.
func (s *cognitoStack) ref(key string) string {
	s.need(key)
	return cdk.FnRef(key)
}

func (s *cognitoStack) refList(key string) []string { return cdk.AsList(s.ref(key)) }
func (s *cognitoStack) refInt(key string) *int      { return new(cdk.AsInt(s.Stack, s.ref(key))) }

// refPerEnv returns the parameter of a key, followed by a dash and the environment's name.
func (s *cognitoStack) refPerEnv(key string) string {
	return s.perEnv(s.ref(key), "-", s.ref(key))
}

// named returns a name that starts with the resource's short name.
func (s *cognitoStack) named(suffix string) string {
	s.need("resourceNameTruncated")
	return s.in.ShortName + suffix
}

// addVerificationBucket adds the bucket for the page that a verification link leads to.
func (s *cognitoStack) addVerificationBucket() {
	bucket := cfns3.NewBucket(s.Stack, "CustomMessageConfirmationBucket", cfns3.BucketProps{
		BucketName:    s.refPerEnv("verificationBucketName"),
		AccessControl: "Private",
		CorsConfiguration: &cfns3.Bucket_CorsConfiguration{CorsRules: []cfns3.Bucket_CorsRule{{
			AllowedHeaders: []string{"Authorization", "Content-length"},
			AllowedMethods: []string{"GET"},
			AllowedOrigins: []string{"*"},
			MaxAge:         new(3000),
		}}},
	})
	bucket.ApplyRemovalPolicy(cdk.RemovalPolicyRetain)
	s.expose(bucket, "customMessageConfirmationBucket")
}

// inputOutput is an output that hands an input on to the app's front end.
type inputOutput struct{ name, key string }

// addInputOutputs adds the outputs whose inputs are set.
func (s *cognitoStack) addInputOutputs(outputs []inputOutput) {
	for _, o := range outputs {
		if isSet(s.values, o.key) {
			s.output(o.name, s.ref(o.key), "")
		}
	}
}
