package cdk

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
)

const (
	defaultQualifier = "hnb659fds"
	// The versions of the bootstrap stack that deploying and looking up need.
	bootstrapVersion       = 6
	lookupBootstrapVersion = 8
)

// Synthesizer names the bootstrap resources that deploy a stack and hold its
// assets. The zero value suits an account that was bootstrapped with the defaults.
//
// Names and ARNs may hold ${Qualifier}, ${AWS::Partition}, ${AWS::AccountId} and
// ${AWS::Region}, but no tokens.
type Synthesizer struct {
	// Qualifier tells several bootstrap stacks in one region apart. If empty, it is
	// the context's "@aws-cdk/core:bootstrapQualifier", or else "hnb659fds".
	Qualifier string
	// BucketPrefix begins the key of every file asset.
	BucketPrefix string
	// DockerTagPrefix begins the tag of every image asset.
	DockerTagPrefix string
	// SkipBootstrapVersionRule leaves out the template's check of the bootstrap version.
	SkipBootstrapVersionRule bool
	// CallerCredentials deploys and publishes as whoever runs the command, like the
	// CDK's CliCredentialsStackSynthesizer: only roles that are named below are used,
	// and no bootstrap version is checked. The bucket and repository must exist.
	CallerCredentials bool

	// Each of these replaces the name that bootstrapping gives by default.
	FileAssetsBucketName              string
	ImageAssetsRepositoryName         string
	BootstrapStackVersionSSMParameter string
	DeployRoleARN                     string
	CloudFormationExecutionRole       string
	FileAssetPublishingRoleARN        string
	ImageAssetPublishingRoleARN       string
	LookupRoleARN                     string

	// Each of these is sent when the role is assumed.
	DeployRoleExternalID           string
	FileAssetPublishingExternalID  string
	ImageAssetPublishingExternalID string
	LookupRoleExternalID           string
}

func (s Synthesizer) withDefaults(n *Node) Synthesizer {
	if IsUnresolved(fmt.Sprint(s)) {
		n.fail(InvalidValue, "Synthesizer holds a token", "Use text, with ${AWS::AccountId}, ${AWS::Region} or ${AWS::Partition} where needed.")
	}
	qualifier, _ := n.Context(contextBootstrapQualifier).(string)
	s.Qualifier = cmp.Or(s.Qualifier, qualifier, defaultQualifier)
	if len(s.Qualifier) > 10 || keepOnly(s.Qualifier, "_-") != s.Qualifier {
		n.fail(InvalidValue, fmt.Sprintf("the bootstrap qualifier is %q", s.Qualifier), `Use at most 10 letters, digits, "_" and "-".`)
	}
	name := func(what string) string { return "cdk-${Qualifier}-" + what + "-${AWS::AccountId}-${AWS::Region}" }
	role := func(what string) string {
		if s.CallerCredentials {
			return ""
		}
		return "arn:${AWS::Partition}:iam::${AWS::AccountId}:role/" + name(what+"-role")
	}
	for field, fallback := range map[*string]string{
		&s.FileAssetsBucketName:              name("assets"),
		&s.ImageAssetsRepositoryName:         name("container-assets"),
		&s.BootstrapStackVersionSSMParameter: "/cdk-bootstrap/${Qualifier}/version",
		&s.DeployRoleARN:                     role("deploy"),
		&s.CloudFormationExecutionRole:       role("cfn-exec"),
		&s.FileAssetPublishingRoleARN:        role("file-publishing"),
		&s.ImageAssetPublishingRoleARN:       role("image-publishing"),
		&s.LookupRoleARN:                     role("lookup"),
	} {
		*field = strings.ReplaceAll(cmp.Or(*field, fallback), "${Qualifier}", s.Qualifier)
	}
	return s
}

// specialize fills in the stack's account and region, where they are known.
func (s *Stack) specialize(text string) string {
	if s.env.Account != "" {
		text = strings.ReplaceAll(text, "${AWS::AccountId}", s.env.Account)
	}
	if s.env.Region != "" {
		text = strings.ReplaceAll(text, "${AWS::Region}", s.env.Region)
	}
	return text
}

// inTemplate is specialize for a template, where CloudFormation fills in the rest.
func (s *Stack) inTemplate(text string) string {
	if text = s.specialize(text); strings.Contains(text, "${") {
		return FnSub(text, nil)
	}
	return text
}

func (s *Stack) assumeRole(arn, externalID string) assembly.AssumeRole {
	return assembly.AssumeRole{AssumeRoleARN: s.specialize(arn), AssumeRoleExternalID: externalID}
}

func (s *Stack) requiresBootstrap(version int) assembly.Bootstrap {
	if s.props.Synthesizer.CallerCredentials {
		return assembly.Bootstrap{}
	}
	return assembly.Bootstrap{
		RequiresBootstrapStackVersion:     version,
		BootstrapStackVersionSSMParameter: s.props.Synthesizer.BootstrapStackVersionSSMParameter,
	}
}

// addBootstrapVersionRule makes CloudFormation refuse the stack in an account whose
// bootstrap stack is too old. The texts are the CDK's, so that templates compare equal.
func (s *Stack) addBootstrapVersionRule() {
	const parameterID = "BootstrapVersion"
	taken := false
	s.node.walk(func(n *Node) bool {
		// An included template that the CDK wrote has the rule already.
		if p, ok := n.self.(*Parameter); ok && p.stack == s {
			taken = p.logicalID() == parameterID
		}
		return !taken
	})
	if taken || s.props.Synthesizer.SkipBootstrapVersionRule || s.props.Synthesizer.CallerCredentials {
		return
	}
	version := NewParameter(s, parameterID, ParameterProps{
		Type:        "AWS::SSM::Parameter::Value<String>",
		Default:     s.props.Synthesizer.BootstrapStackVersionSSMParameter,
		Description: "Version of the CDK Bootstrap resources in this environment, automatically retrieved from SSM Parameter Store. [cdk:skip]",
	})
	NewRule(s, "CheckBootstrapVersion", RuleProps{}).AddAssertion(
		FnNot(FnContains([]string{"1", "2", "3", "4", "5"}, version.ValueAsString())),
		"CDK bootstrap stack version 6 required. Please run 'cdk bootstrap' with a recent version of the CDK CLI.")
}
