package cognito

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/cfn/cfncognito"
)

// UserPoolTriggers are the functions that a pool calls, by occasion. The two custom
// senders need the pool's CustomSenderKMSKey.
type UserPoolTriggers struct {
	PreSignUp, PostConfirmation, UserMigration                            lambda.Invocable
	PreAuthentication, PostAuthentication, PreTokenGeneration             lambda.Invocable
	DefineAuthChallenge, CreateAuthChallenge, VerifyAuthChallengeResponse lambda.Invocable
	CustomMessage, CustomEmailSender, CustomSMSSender                     lambda.Invocable
}

// UserPoolOperation is an occasion on which a pool calls a function.
type UserPoolOperation string

// The occasions. PreTokenGenerationConfig is PreTokenGeneration with a choice of [LambdaVersion].
const (
	UserPoolOperationCreateAuthChallenge         UserPoolOperation = "CreateAuthChallenge"
	UserPoolOperationCustomEmailSender           UserPoolOperation = "CustomEmailSender"
	UserPoolOperationCustomMessage               UserPoolOperation = "CustomMessage"
	UserPoolOperationCustomSMSSender             UserPoolOperation = "CustomSmsSender"
	UserPoolOperationDefineAuthChallenge         UserPoolOperation = "DefineAuthChallenge"
	UserPoolOperationPostAuthentication          UserPoolOperation = "PostAuthentication"
	UserPoolOperationPostConfirmation            UserPoolOperation = "PostConfirmation"
	UserPoolOperationPreAuthentication           UserPoolOperation = "PreAuthentication"
	UserPoolOperationPreSignUp                   UserPoolOperation = "PreSignUp"
	UserPoolOperationPreTokenGeneration          UserPoolOperation = "PreTokenGeneration"
	UserPoolOperationPreTokenGenerationConfig    UserPoolOperation = "PreTokenGenerationConfig"
	UserPoolOperationUserMigration               UserPoolOperation = "UserMigration"
	UserPoolOperationVerifyAuthChallengeResponse UserPoolOperation = "VerifyAuthChallengeResponse"
)

// LambdaVersion is the format of the event that a trigger gets.
type LambdaVersion string

// The formats. The later ones let a function change access tokens too.
const (
	LambdaVersionV1 LambdaVersion = "V1_0"
	LambdaVersionV2 LambdaVersion = "V2_0"
	LambdaVersionV3 LambdaVersion = "V3_0"
)

func (p *UserPool) addTriggers(t UserPoolTriggers) {
	add := func(operation UserPoolOperation, fn lambda.Invocable) {
		if !l2.IsNil(fn) {
			p.AddTrigger(operation, fn)
		}
	}
	add(UserPoolOperationCreateAuthChallenge, t.CreateAuthChallenge)
	add(UserPoolOperationCustomEmailSender, t.CustomEmailSender)
	add(UserPoolOperationCustomMessage, t.CustomMessage)
	add(UserPoolOperationCustomSMSSender, t.CustomSMSSender)
	add(UserPoolOperationDefineAuthChallenge, t.DefineAuthChallenge)
	add(UserPoolOperationPostAuthentication, t.PostAuthentication)
	add(UserPoolOperationPostConfirmation, t.PostConfirmation)
	add(UserPoolOperationPreAuthentication, t.PreAuthentication)
	add(UserPoolOperationPreSignUp, t.PreSignUp)
	add(UserPoolOperationPreTokenGeneration, t.PreTokenGeneration)
	add(UserPoolOperationUserMigration, t.UserMigration)
	add(UserPoolOperationVerifyAuthChallengeResponse, t.VerifyAuthChallengeResponse)
}

// AddTrigger has the pool call fn, and lets it. The function cannot be given the pool's
// ID or ARN, which would be a cycle: it finds the ID in its event.
func (p *UserPool) AddTrigger(operation UserPoolOperation, fn lambda.Invocable) {
	p.AddTriggerWith(operation, fn, LambdaVersionV1)
}

// AddTriggerWith is [UserPool.AddTrigger] with the format of the event, which only
// [UserPoolOperationPreTokenGenerationConfig] has a choice of.
func (p *UserPool) AddTriggerWith(operation UserPoolOperation, fn lambda.Invocable, version LambdaVersion) {
	if !l2.Owned(p, p.l1, "AddTrigger") || !l2.Required(p, "the function", fn) {
		return
	}
	if slices.Contains(p.triggers, operation) {
		l2.Fail(p, "the pool already has a trigger for "+string(operation), "Do both jobs in one function.")
		return
	}
	p.triggers = append(p.triggers, operation)
	version = cmp.Or(version, LambdaVersionV1)
	if version != LambdaVersionV1 && operation != UserPoolOperationPreTokenGenerationConfig {
		l2.Fail(p, fmt.Sprintf("the trigger %s has no version %s", operation, version), "Use cognito.UserPoolOperationPreTokenGenerationConfig, or AddTrigger.")
	}
	if p.setTrigger(operation, fn.ARN(), l2.OneOf(p, "the version", version, LambdaVersionV1, LambdaVersionV2, LambdaVersionV3)) {
		fn.AddPermission(string(operation)+"Cognito", lambda.Permission{Principal: cognitoService, SourceARN: p.arn, Scope: p})
	}
}

func (p *UserPool) setTrigger(operation UserPoolOperation, arn, version string) bool {
	if p.l1.Props.LambdaConfig == nil {
		p.l1.Props.LambdaConfig = &cfncognito.UserPool_LambdaConfig{}
	}
	c := p.l1.Props.LambdaConfig
	switch operation {
	case UserPoolOperationCreateAuthChallenge:
		c.CreateAuthChallenge = arn
	case UserPoolOperationCustomEmailSender:
		c.CustomEmailSender = &cfncognito.UserPool_CustomEmailSender{LambdaArn: arn, LambdaVersion: version}
		return l2.Required(p, "with a custom sender, CustomSenderKMSKey", c.KMSKeyID)
	case UserPoolOperationCustomMessage:
		c.CustomMessage = arn
	case UserPoolOperationCustomSMSSender:
		c.CustomSMSSender = &cfncognito.UserPool_CustomSMSSender{LambdaArn: arn, LambdaVersion: version}
		return l2.Required(p, "with a custom sender, CustomSenderKMSKey", c.KMSKeyID)
	case UserPoolOperationDefineAuthChallenge:
		c.DefineAuthChallenge = arn
	case UserPoolOperationPostAuthentication:
		c.PostAuthentication = arn
	case UserPoolOperationPostConfirmation:
		c.PostConfirmation = arn
	case UserPoolOperationPreAuthentication:
		c.PreAuthentication = arn
	case UserPoolOperationPreSignUp:
		c.PreSignUp = arn
	case UserPoolOperationPreTokenGeneration:
		c.PreTokenGeneration = arn
	case UserPoolOperationPreTokenGenerationConfig:
		c.PreTokenGenerationConfig = &cfncognito.UserPool_PreTokenGenerationConfig{LambdaArn: arn, LambdaVersion: version}
	case UserPoolOperationUserMigration:
		c.UserMigration = arn
	case UserPoolOperationVerifyAuthChallengeResponse:
		c.VerifyAuthChallengeResponse = arn
	default:
		l2.Fail(p, fmt.Sprintf("the operation %q is not supported", operation), "Use one of the constants, or set LambdaConfig on the L1.")
		return false
	}
	return true
}
