package lookup

import (
	"context"
	"errors"
	"fmt"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ssm"
	"github.com/aws/aws-sdk-go-v2/service/ssm/types"
)

// AskParameter is the [Asker] for Parameter Store.
func AskParameter(ctx context.Context, cfg aws.Config, q Query) (any, error) {
	out, err := ssm.NewFromConfig(cfg).GetParameter(ctx, &ssm.GetParameterInput{Name: &q.ParameterName})
	_, noVersion := errors.AsType[*types.ParameterVersionNotFound](err)
	if _, absent := errors.AsType[*types.ParameterNotFound](err); absent || noVersion || err == nil && out.Parameter == nil {
		return nil, NotFound("parameter " + q.ParameterName)
	}
	if err != nil {
		return nil, err
	}
	if out.Parameter.Type == types.ParameterTypeSecureString {
		return nil, fmt.Errorf("%s is a SecureString, and a lookup's answer is kept in plain text\nRead it with a dynamic reference.", q.ParameterName)
	}
	return aws.ToString(out.Parameter.Value), nil
}

// NeedsLocalState reports whether the embedded engine can hold the query's answer.
func (q Query) NeedsLocalState() bool { return q.Provider == "ssm" }
