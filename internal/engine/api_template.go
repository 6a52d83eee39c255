package engine

// GetTemplateInput is the input of GetTemplate.
type GetTemplateInput struct {
	StackName     string
	ChangeSetName string
	TemplateStage string
}

// GetTemplateOutput is the output of GetTemplate.
type GetTemplateOutput struct {
	TemplateBody    string
	StagesAvailable []string
}

// GetTemplateSummaryInput is the input of GetTemplateSummary.
type GetTemplateSummaryInput struct {
	StackName    string
	TemplateBody string
	TemplateURL  string
}

// GetTemplateSummaryOutput is the output of GetTemplateSummary.
type GetTemplateSummaryOutput struct {
	Parameters                  []ParameterDeclaration
	Description                 string
	Capabilities                []string
	CapabilitiesReason          string
	ResourceTypes               []string
	Version                     string
	Metadata                    string
	DeclaredTransforms          []string
	ResourceIdentifierSummaries []ResourceIdentifierSummary
}

// ParameterDeclaration describes a parameter in GetTemplateSummary.
type ParameterDeclaration struct {
	ParameterKey         string
	DefaultValue         *string
	ParameterType        string
	NoEcho               bool
	Description          string
	ParameterConstraints ParameterConstraints
}

// ParameterConstraints lists the values that a parameter allows.
type ParameterConstraints struct {
	AllowedValues []string
}

// ResourceIdentifierSummary names the properties that identify a resource type.
type ResourceIdentifierSummary struct {
	ResourceType        string
	LogicalResourceIds  []string
	ResourceIdentifiers []string
}

// ValidateTemplateInput is the input of ValidateTemplate.
type ValidateTemplateInput struct {
	TemplateBody string
	TemplateURL  string
}

// ValidateTemplateOutput is the output of ValidateTemplate.
type ValidateTemplateOutput struct {
	Parameters         []TemplateParameter
	Description        string
	Capabilities       []string
	CapabilitiesReason string
	DeclaredTransforms []string
}

// TemplateParameter describes a parameter in ValidateTemplate.
type TemplateParameter struct {
	ParameterKey string
	DefaultValue *string
	NoEcho       bool
	Description  string
}
