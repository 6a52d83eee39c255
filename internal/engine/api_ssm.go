package engine

import "time"

// SSMParameter is one version of a Parameter Store parameter.
type SSMParameter struct {
	Name             string
	Type             string
	Value            string
	Version          int
	Selector         string
	LastModifiedDate time.Time
	ARN              string
	DataType         string
}

// PutParameterInput is the input of SSM's PutParameter.
type PutParameterInput struct {
	Name      string
	Value     string
	Type      string
	Overwrite bool
	DataType  string
	Tier      string
}

// PutParameterOutput is the output of SSM's PutParameter.
type PutParameterOutput struct {
	Version int
	Tier    string
}

// GetParameterInput is the input of SSM's GetParameter. Name may be an ARN,
// and may end in ":version".
type GetParameterInput struct {
	Name           string
	WithDecryption bool
}

// GetParameterOutput is the output of SSM's GetParameter.
type GetParameterOutput struct {
	Parameter SSMParameter
}

// GetParametersInput is the input of SSM's GetParameters.
type GetParametersInput struct {
	Names          []string
	WithDecryption bool
}

// GetParametersOutput is the output of SSM's GetParameters.
type GetParametersOutput struct {
	Parameters        []SSMParameter
	InvalidParameters []string
}

// GetParametersByPathInput is the input of SSM's GetParametersByPath.
type GetParametersByPathInput struct {
	Path           string
	Recursive      bool
	WithDecryption bool
	MaxResults     int
	NextToken      string
}

// GetParametersByPathOutput is the output of SSM's GetParametersByPath.
type GetParametersByPathOutput struct {
	Parameters []SSMParameter
	NextToken  string
}

// DeleteParameterInput is the input of SSM's DeleteParameter.
type DeleteParameterInput struct {
	Name string
}

// DeleteParametersInput is the input of SSM's DeleteParameters.
type DeleteParametersInput struct {
	Names []string
}

// DeleteParametersOutput is the output of SSM's DeleteParameters.
type DeleteParametersOutput struct {
	DeletedParameters []string
	InvalidParameters []string
}
