package engine

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/engine/service"
	"github.com/cairn-cdk/cairn/internal/template"
)

const (
	maxInlineTemplate = 51_200
	maxStoredTemplate = 1_000_000
)

// Check finds the mistakes in a template and its parameters that need no
// account to see. The error is an *Error. A parameter with UsePreviousValue
// counts as given. A template that needs a macro or an included file is
// checked only as far as its parameters.
func Check(templateBody string, parameters []Parameter) error {
	source, err := template.Parse([]byte(templateBody))
	if err != nil {
		return refusal(parseCause(err), nil)
	}
	given, err := givenParameters(parameters, func(string) (string, bool) { return intrinsic.Unknown, true })
	if err != nil {
		return refusal(err, source)
	}
	values, err := intrinsic.ParameterValues(source, given)
	if err != nil {
		return refusal(err, source)
	}
	return checkAnywhere(source, values)
}

// checkAnywhere analyses a template for no account in particular. Parameters
// that values lacks are unknown.
func checkAnywhere(source *template.Template, values map[string]string) error {
	const unknown = intrinsic.Unknown
	scope := &intrinsic.Scope{
		Template:   source,
		Stack:      intrinsic.Stack{Account: unknown, Region: unknown, Name: unknown, ID: unknown},
		Parameters: map[string]string{},
	}
	for name, declared := range source.Parameters {
		value, given := values[name]
		if _, stored := intrinsic.StoredType(declared.Type); stored || !given {
			value = unknown
		}
		scope.Parameters[name] = value
	}
	_, err := analyse(scope, func(string) ([]byte, error) { return nil, errors.ErrUnsupported })
	if err == nil || causeOf(err).Kind == cause.TransformFailed {
		return nil
	}
	return refusal(err, source)
}

func (t *txn) templateBody(body, location string) (string, error) {
	switch {
	case body != "" && location != "":
		return "", invalid("You cannot specify both Template URL and Template Body.")
	case location != "":
		return t.readURL(location)
	case body == "":
		return "", invalid("Either Template URL or Template Body must be specified.")
	case len(body) > maxInlineTemplate:
		return "", cause.New(cause.LimitExceeded, "1 validation error detected: Value at 'templateBody' failed to satisfy constraint: Member must have length less than or equal to %d", maxInlineTemplate)
	}
	return body, nil
}

// readURL looks a URL up in the engine's own S3. It never fetches one.
func (t *txn) readURL(location string) (string, error) {
	u, err := url.Parse(location)
	if err != nil || u.Host == "" {
		return "", invalid("TemplateURL must be a supported URL.")
	}
	if u.Scheme != "https" && u.Scheme != "http" {
		return "", invalid("S3 error: Domain name specified in %s is not a valid S3 domain", u.Host)
	}
	host, path := u.Hostname(), strings.TrimPrefix(u.Path, "/")
	bucket, key, _ := strings.Cut(path, "/")
	if i := max(strings.LastIndex(host, ".s3."), strings.LastIndex(host, ".s3-")); i > 0 {
		bucket, key = host[:i], path
	} else if name, ok := strings.CutSuffix(host, ".localhost"); ok && name != "s3" {
		bucket, key = name, path
	}
	data, err := t.readDocument(bucket, key)
	if e, ok := errors.AsType[*Error](err); ok {
		return "", invalid("S3 error: %s", e.Message)
	}
	return string(data), err
}

func (t *txn) includedObject(location string) ([]byte, error) {
	path, ok := strings.CutPrefix(location, "s3://")
	if !ok {
		return nil, errors.New("the location must be an S3 URI, such as s3://bucket/key")
	}
	bucket, key, _ := strings.Cut(path, "/")
	if t.buckets().Get(bucket) == nil {
		return nil, invalid("S3 bucket [%s] does not exist.", bucket)
	}
	return t.readDocument(bucket, key)
}

func errTemplateSize() error {
	return cause.New(cause.LimitExceeded, "Template may not exceed %d bytes in size.", maxStoredTemplate)
}

func (t *txn) readDocument(bucket, key string) ([]byte, error) {
	object, err := t.object(bucket, key)
	if err != nil {
		return nil, err
	}
	if object.Size > maxStoredTemplate {
		return nil, errTemplateSize()
	}
	blob, err := t.OpenBlob(object.Blob)
	if err != nil {
		t.Abort(err)
	}
	data, err := io.ReadAll(blob)
	if err := errors.Join(err, blob.Close()); err != nil {
		t.Abort(err)
	}
	return data, nil
}

// GetTemplate returns the template of a stack or change set.
func (env *Environment) GetTemplate(in GetTemplateInput) (GetTemplateOutput, error) {
	return view(env, func(t *txn) (out GetTemplateOutput, _ error) {
		if err := checkChoice("templateStage", in.TemplateStage, "Original", "Processed"); err != nil {
			return out, err
		}
		record, err := t.storedTemplate(in)
		if err != nil {
			return out, err
		}
		out = GetTemplateOutput{TemplateBody: record.processed(), StagesAvailable: []string{"Original", "Processed"}}
		if in.TemplateStage == "Original" {
			out.TemplateBody = record.Body
		}
		return out, nil
	})
}

func (t *txn) storedTemplate(in GetTemplateInput) (*templateRecord, error) {
	switch {
	case in.StackName == "" && in.ChangeSetName == "":
		return nil, invalid("StackName is required if ChangeSetName is not specified.")
	case in.StackName == "" && !strings.HasPrefix(in.ChangeSetName, "arn:"):
		return nil, invalid("StackName is a required parameter.")
	case in.ChangeSetName != "":
		c, err := t.requireChangeSet(in.StackName, in.ChangeSetName)
		if err != nil {
			return nil, err
		}
		if record := t.templates(c.StackID).Get(c.Definition.TemplateID); record != nil {
			return record, nil
		}
		return nil, invalid("The local engine does not keep the template of change set [%s].", in.ChangeSetName)
	}
	s, err := t.requireStack(in.StackName, noStackWithID)
	if err != nil || s.Current == nil {
		return &templateRecord{}, err
	}
	return t.templates(s.ID).Get(s.Current.TemplateID), nil
}

func (t *txn) validTemplate(body, location string) (*template.Template, error) {
	body, err := t.templateBody(body, location)
	if err != nil {
		return nil, err
	}
	source, err := t.engine.templates.parse(body)
	if err != nil || source.NeedsTransform {
		return source, err
	}
	return source, checkAnywhere(source, nil)
}

// ValidateTemplate checks a template without its parameters.
func (env *Environment) ValidateTemplate(in ValidateTemplateInput) (ValidateTemplateOutput, error) {
	return view(env, func(t *txn) (out ValidateTemplateOutput, _ error) {
		source, err := t.validTemplate(in.TemplateBody, in.TemplateURL)
		if err != nil {
			return out, err
		}
		s := summarize(source)
		out = ValidateTemplateOutput{
			Parameters: []TemplateParameter{}, Description: s.Description, Capabilities: s.Capabilities,
			CapabilitiesReason: s.CapabilitiesReason, DeclaredTransforms: s.DeclaredTransforms,
		}
		for _, p := range s.Parameters {
			out.Parameters = append(out.Parameters, TemplateParameter{p.ParameterKey, p.DefaultValue, p.NoEcho, p.Description})
		}
		return out, nil
	})
}

// GetTemplateSummary describes a template, or that of a stack.
func (env *Environment) GetTemplateSummary(in GetTemplateSummaryInput) (GetTemplateSummaryOutput, error) {
	return view(env, func(t *txn) (out GetTemplateSummaryOutput, _ error) {
		if in.StackName == "" {
			source, err := t.validTemplate(in.TemplateBody, in.TemplateURL)
			if err != nil {
				return out, err
			}
			return summarize(source), nil
		}
		s, err := t.requireStack(in.StackName, noStackWithID)
		if err != nil {
			return out, err
		}
		if s.Current == nil {
			return out, invalid("GetTemplateSummary cannot be called on %s stacks.", s.Status)
		}
		return summarize(t.processedTemplate(s, s.Current)), nil
	})
}

func summarize(t *template.Template) GetTemplateSummaryOutput {
	out := GetTemplateSummaryOutput{Parameters: []ParameterDeclaration{}, Description: t.Description, Version: cmp.Or(t.FormatVersion, "2010-09-09")}
	if t.Metadata != nil {
		out.Metadata = intrinsic.JSON(t.Metadata)
	}
	for _, name := range slices.Sorted(maps.Keys(t.Parameters)) {
		p := t.Parameters[name]
		declaration := ParameterDeclaration{
			ParameterKey: name, ParameterType: p.Type, NoEcho: p.NoEcho, Description: p.Description,
			ParameterConstraints: ParameterConstraints{slices.Clone(p.AllowedValues)},
		}
		if p.Default != nil {
			declaration.DefaultValue = new(*p.Default)
		}
		out.Parameters = append(out.Parameters, declaration)
	}
	for _, transform := range t.Transforms {
		out.DeclaredTransforms = append(out.DeclaredTransforms, transform.Name)
	}
	if capability, types := neededCapability(t); capability != "" {
		out.Capabilities = []string{capability}
		out.CapabilitiesReason = fmt.Sprintf("The following resource(s) require capabilities: [%s]", strings.Join(types, ", "))
	}
	byType := map[string][]string{}
	for _, id := range slices.Sorted(maps.Keys(t.Resources)) {
		byType[t.Resources[id].Type] = append(byType[t.Resources[id].Type], id)
	}
	out.ResourceTypes = slices.Sorted(maps.Keys(byType))
	for _, name := range out.ResourceTypes {
		if identifiers := service.Facts(name).PrimaryIdentifier; len(identifiers) > 0 {
			out.ResourceIdentifierSummaries = append(out.ResourceIdentifierSummaries, ResourceIdentifierSummary{name, byType[name], slices.Clone(identifiers)})
		}
	}
	return out
}
