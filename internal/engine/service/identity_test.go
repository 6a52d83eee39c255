package service_test

import (
	"testing"

	"github.com/cairn-cdk/cairn/internal/engine/service"
)

func TestAmplifyOpenIDResourceGivesItsProvider(t *testing.T) {
	r := service.Resource{
		Type: "Custom::LambdaCallout", Account: "111111111111", Region: "eu-west-1",
		Properties: map[string]any{"url": "https://accounts.google.com", "clientIdList": "web"},
	}
	const want = "arn:aws:iam::111111111111:oidc-provider/accounts.google.com"
	if got, err := r.Attribute("providerArn"); err != nil || got != want {
		t.Errorf("providerArn = %v, %v, want %v", got, err, want)
	}
}
