package l2

import "github.com/cairn-cdk/cairn/cdk"

// CheckAtSynthesis reports the error of a check that must wait until the tree is whole.
func CheckAtSynthesis(scope cdk.Scope, check func() error, fix string) {
	scope.Node().AddValidation(func() {
		if err := check(); err != nil {
			Fail(scope, err.Error(), fix)
		}
	})
}
