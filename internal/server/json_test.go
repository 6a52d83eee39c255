package server_test

import (
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/ssm"
	"github.com/aws/aws-sdk-go-v2/service/ssm/types"
)

func TestParametersThroughTheSDK(t *testing.T) {
	config, ctx := newConfig(t), t.Context()
	client := ssm.NewFromConfig(config)
	put, err := client.PutParameter(ctx, &ssm.PutParameterInput{Name: new("/a/b"), Value: new("<é>"), Type: types.ParameterTypeString})
	check(t, err)
	equal(t, "version", put.Version, 1)

	got, err := client.GetParameters(ctx, &ssm.GetParametersInput{Names: []string{"/a/b"}})
	check(t, err)
	equal(t, "value", *got.Parameters[0].Value, "<é>")
	equal(t, "selector", got.Parameters[0].Selector, nil)
	equal(t, "modified this hour", time.Since(*got.Parameters[0].LastModifiedDate).Abs() < time.Hour, true)
	equal(t, "the empty list is sent", got.InvalidParameters != nil, true)

	config.Region = "us-east-1"
	elsewhere := ssm.NewFromConfig(config)
	equal(t, "error in another region", errorCode(elsewhere.GetParameter(ctx, &ssm.GetParameterInput{Name: new("/a/b")})), "ParameterNotFound")
}
