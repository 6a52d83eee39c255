package plan

import "context"

func findSteps(_ context.Context, _ *Account, _ Input, _ *Plan) ([]Step, error) { return nil, nil }
