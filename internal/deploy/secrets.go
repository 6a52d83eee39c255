package deploy

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"

	"github.com/cairn-cdk/cairn/internal/template"
)

// hidden is how CloudFormation shows a NoEcho parameter.
const hidden = "****"

// secrets are the NoEcho values that a deployment knows, longest first. A service
// may quote one in a message.
type secrets []string

func secretsOf(stacks []*Stack) secrets {
	var found secrets
	for _, s := range stacks {
		if s.template == nil {
			continue
		}
		for key, p := range s.template.Parameters {
			if value := cmp.Or(s.parameters[key], aws.ToString(p.Default)); p.NoEcho && value != "" {
				found = append(found, value)
			}
		}
	}
	slices.SortFunc(found, func(a, b string) int { return len(b) - len(a) })
	return found
}

func (s secrets) hide(text string) string {
	for _, secret := range s {
		text = strings.ReplaceAll(text, secret, hidden)
	}
	return text
}

func (s secrets) hideError(err error) error {
	if err == nil || s.hide(err.Error()) == err.Error() {
		return err
	}
	return &reworded{err, s.hide(err.Error())}
}

// outputs returns a stack's outputs. CloudFormation shows one that is made from a
// NoEcho parameter; here it is hidden.
func (s *session) outputs(ctx context.Context, stack *types.Stack) (map[string]string, error) {
	outputs := plainOutputs(stack)
	isHidden := func(p types.Parameter) bool { return aws.ToString(p.ParameterValue) == hidden }
	if len(outputs) == 0 || !slices.ContainsFunc(stack.Parameters, isHidden) {
		return outputs, nil
	}
	body, err := s.templateBody(ctx, stack, types.TemplateStageProcessed)
	if err != nil {
		return nil, err
	}
	t, err := template.Parse([]byte(body))
	for key := range outputs {
		if err != nil || t.Outputs[key] == nil || usesSecret(t, t.Outputs[key].Value) {
			outputs[key] = hidden
		}
	}
	return outputs, nil
}

func plainOutputs(stack *types.Stack) map[string]string {
	outputs := map[string]string{}
	for _, o := range stack.Outputs {
		outputs[aws.ToString(o.OutputKey)] = aws.ToString(o.OutputValue)
	}
	return outputs
}

func usesSecret(t *template.Template, expression any) (uses bool) {
	walk("", expression, func(key string, value any) {
		text, _ := value.(string)
		for name, p := range t.Parameters {
			uses = uses || p.NoEcho && (key == "Ref" && text == name || strings.Contains(text, "${"+name+"}"))
		}
	})
	return uses
}
