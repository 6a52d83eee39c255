package deploy_test

import (
	"net/http"
	"testing"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine"
)

func TestAWSIsNeverBootstrappedUnasked(t *testing.T) {
	f := newFixture(t, engine.Options{})
	f.useAWS(nil)
	s := f.stack("A", topic)
	_, err := f.try(s)
	wantError(t, err, "aws://123456789012/us-east-1 is not bootstrapped")

	_, err = f.env.PutParameter(engine.PutParameterInput{Name: "/cdk-bootstrap/hnb659fds/version", Type: "String", Value: "5"})
	must(t, err)
	_, err = f.try(s)
	wantError(t, err, "needs bootstrap version 6")
}

func TestAWSRefusesAnImageMadeByAnExecutable(t *testing.T) {
	f := newFixture(t, engine.Options{})
	f.useAWS(nil)
	s := f.stack("A", topic)
	s.Images = []assembly.Image{{ID: "web"}}
	_, err := f.try(s)
	wantError(t, err, "image asset web")
}

func TestAWSReachesAnotherAccountOnlyThroughARole(t *testing.T) {
	f := newFixture(t, engine.Options{})
	f.useAWS(nil)
	s := f.stack("A", topic+"Outputs:\n  Account:\n    Value: !Ref AWS::AccountId\n")
	s.Environment.Account, s.Properties.Bootstrap = "222222222222", assembly.Bootstrap{}
	equal(t, "account", f.deploy(deploy.Created, s)[0].Outputs["Account"], "222222222222")

	s.Properties.AssumeRole = assembly.AssumeRole{}
	_, err := f.try(s)
	wantError(t, err, "the credentials are for account 123456789012, not 222222222222")
}

func TestOwnCredentialsStandInForARoleOnlyInTheirAccount(t *testing.T) {
	f := newFixture(t, engine.Options{})
	f.useAWS(func(w http.ResponseWriter, r *http.Request) bool {
		if action(r) != "AssumeRole" {
			return false
		}
		return refuse(w, "AccessDenied")
	})
	s := f.stack("A", topic)
	s.Properties.Bootstrap = assembly.Bootstrap{}
	f.deploy(deploy.Created, s)
	equal(t, "warnings", len(eventsOf[deploy.Warning](f)), 1)

	s.Environment.Account = "222222222222"
	_, err := f.try(s)
	wantError(t, err, "cannot assume arn:aws:iam::222222222222:role/cdk-hnb659fds-deploy-role-222222222222-us-east-1")
}
