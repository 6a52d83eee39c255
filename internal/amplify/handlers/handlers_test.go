package handlers_test

import (
	"strings"
	"testing"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/cairn-cdk/cairn/internal/amplify/handlers"
)

// The tests in .ci/handlers run the scripts. This one holds that each function
// returns its own, joined into a whole program.
func TestEachHandlerIsAWholeProgram(t *testing.T) {
	for call, code := range map[string]string{
		"createUserPoolDomain":        handlers.HostedUIDomain(),
		"createIdentityProvider":      handlers.HostedUIProviders(),
		"setUserPoolMfaConfig":        handlers.MFA(),
		"createOpenIDConnectProvider": handlers.OpenID(),
		"updateUserPool":              handlers.AuthTrigger(),
		"updateAssumeRolePolicy":      handlers.UpdateRolesWithIDP(),
	} {
		t.Run(call, func(t *testing.T) {
			for _, problem := range api.Transform(code, api.TransformOptions{}).Errors {
				t.Errorf("line %d: %s", problem.Location.Line, problem.Text)
			}
			for _, want := range []string{"function customResource(", "exports.handler =", "." + call + "("} {
				if !strings.Contains(code, want) {
					t.Errorf("the code lacks %q", want)
				}
			}
		})
	}
}
