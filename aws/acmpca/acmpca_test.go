package acmpca_test

import (
	"fmt"
	"testing"

	"github.com/cairn-cdk/cairn/aws/acmpca"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func Example() {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Site", cdk.StackProps{})
	authority := acmpca.CertificateAuthorityFromARN(stack, "Root", "arn:aws:acm-pca:eu-west-1:111122223333:certificate-authority/abc")
	fmt.Println(authority.ARN())
	// Output: arn:aws:acm-pca:eu-west-1:111122223333:certificate-authority/abc
}

func TestARNIsRequired(t *testing.T) {
	app := cdk.NewApp(cdk.AppProps{})
	acmpca.CertificateAuthorityFromARN(cdk.NewStack(app, "S", cdk.StackProps{}), "A", "")
	cdktest.ExpectError(t, app, "ARN is required")
}
