package kms_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func Example() {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "Shop", cdk.StackProps{})
	worker := iam.NewRole(stack, "Worker", iam.RoleProps{AssumedBy: iam.ServicePrincipal("lambda.amazonaws.com")})
	grant := kms.NewKey(stack, "Data", kms.KeyProps{Alias: "shop/data", EnableKeyRotation: new(true)}).GrantDecrypt(worker)

	_, err := app.Synth(context.Background())
	fmt.Println(grant.Success(), err)
	// Output: true <nil>
}

func TestRefusals(t *testing.T) {
	for want, build := range map[string]func(*cdk.Stack){
		"does not go with": func(s *cdk.Stack) { kms.NewKey(s, "K", kms.KeyProps{KeySpec: kms.KeySpecHMAC256}) },
		"cannot be rotated": func(s *cdk.Stack) {
			kms.NewKey(s, "K", kms.KeyProps{KeySpec: kms.KeySpecRSA2048, EnableKeyRotation: new(true)})
		},
		"from 90 to 2560 days":   func(s *cdk.Stack) { kms.NewKey(s, "K", kms.KeyProps{RotationPeriod: 24 * time.Hour}) },
		"from 7 to 30 days":      func(s *cdk.Stack) { kms.NewKey(s, "K", kms.KeyProps{PendingWindow: 24 * time.Hour}) },
		"kept for AWS":           func(s *cdk.Stack) { kms.NewKey(s, "K", kms.KeyProps{Alias: "AWS/s3"}) },
		"1 to 250 letters":       func(s *cdk.Stack) { kms.NewKey(s, "K", kms.KeyProps{Alias: "a b"}) },
		"TargetKey is required":  func(s *cdk.Stack) { kms.NewAlias(s, "A", kms.AliasProps{}).GrantDecrypt(nil) },
		"names no key":           func(s *cdk.Stack) { kms.KeyFromARN(s, "K", "arn:aws:kms:eu-west-1:111122223333:key") },
		"AddAlias needs the key": func(s *cdk.Stack) { kms.AliasFromName(s, "A", "alias/a").AddAlias("b") },
	} {
		t.Run(want, func(t *testing.T) {
			stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "S", cdk.StackProps{Env: cdk.Environment{Account: "111122223333", Region: "eu-west-1"}})
			build(stack)
			cdktest.ExpectError(t, stack, want)
		})
	}
}
