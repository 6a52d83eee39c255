package plan

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
)

func warnPlaintextSecret(a *audit) []Finding {
	var found []Finding
	names := secretNames{}
	for _, s := range a.chosen {
		s.eachPart(func(at Place, part any, path []string) {
			search := secretSearch{stack: s, names: names}
			s.walk(part, path, search.visit)
			if r := s.Resources[at.LogicalID]; r != nil {
				search.checkType(r.Type, part)
			}
			if search.labels != nil {
				found = append(found, Finding{
					Place: at,
					Message: fmt.Sprintf("%s has a secret in plain text in %s. Anyone who can read the stack, the assembly or the asset bucket sees it.",
						at.label(), listOfLabels(search.labels)),
					Fix: "Have Secrets Manager generate or hold the value, and pass a reference to it. If it has been deployed or committed, change it.",
				})
			}
		})
	}
	return found
}

// A secretSearch collects the paths of the secrets in one resource, never their values.
type secretSearch struct {
	stack  *auditedStack
	names  secretNames
	labels []string
}

func (c *secretSearch) visit(path []string, v any) bool {
	if len(path) > 0 && slices.Contains(namesOfSecretsOnly, path[len(path)-1]) {
		return false
	}
	switch v := v.(type) {
	case string:
		if hasCredential(v) {
			c.labels = append(c.labels, pathLabel(path))
		}
	case map[string]any:
		if name, ok := v["Ref"].(string); ok {
			if p := c.stack.Template.Parameters[name]; p != nil && p.NoEcho {
				c.check(path, "", secretName, v)
			}
		}
		for key, member := range v {
			c.check(path, key, c.names.kind(key), member)
		}
		if name, value := namedValue(v); value != nil {
			c.check(path, name, c.names.kind(name), value)
		}
	}
	return true
}

// namesOfSecretsOnly are properties whose keys sound like secrets, and whose values are none.
var namesOfSecretsOnly = []string{"AttributeMapping", "TokenValidityUnits", "Condition"}

// namedValue reads an object such as a container's variable, a header or a parameter.
func namedValue(object map[string]any) (name string, value any) {
	for _, keys := range [][2]string{{"Name", "Value"}, {"name", "value"}, {"Key", "Value"}, {"OptionName", "Value"}, {"HeaderName", "HeaderValue"}} {
		if name, ok := object[keys[0]].(string); ok {
			if store := cmp.Or(memberText(object, "Type"), memberText(object, "type")); store == "PARAMETER_STORE" || store == "SECRETS_MANAGER" {
				break
			}
			return name, object[keys[1]]
		}
	}
	return "", nil
}

func (c *secretSearch) check(path []string, key string, kind secretKind, written any) {
	if kind == harmlessName {
		return
	}
	value := c.stack.writtenValue(written)
	items, isList := value.([]any)
	if !isList {
		items = []any{value}
	}
	for _, item := range items {
		if text, _ := item.(string); isSecretValue(kind, text) {
			c.labels = append(c.labels, strings.Trim(pathLabel(path)+"."+key, "."))
		}
	}
}

// checkType covers the properties whose names alone do not tell.
func (c *secretSearch) checkType(typeName string, properties any) {
	switch typeName {
	case "AWS::SecretsManager::Secret":
		c.checkDocument(properties, true, "SecretString")
		c.checkDocument(properties, false, "GenerateSecretString", "SecretStringTemplate")
	case "AWS::ApiGateway::ApiKey":
		c.check(nil, "Value", secretName, memberAt(properties, "Value"))
	case "AWS::CodeBuild::SourceCredential":
		c.check(nil, "Token", secretName, memberAt(properties, "Token"))
	case "AWS::SNS::PlatformApplication":
		c.check(nil, "PlatformCredential", secretName, memberAt(properties, "Attributes", "PlatformCredential"))
	case "Custom::AWS":
		c.checkDocument(properties, false, "Create")
		c.checkDocument(properties, false, "Update")
	}
}

// checkDocument looks into a string that may be JSON. If all of it is meant to be secret,
// so is text that is not JSON, and any field that does not just describe a connection.
func (c *secretSearch) checkDocument(properties any, secret bool, path ...string) {
	text, _ := c.stack.writtenValue(memberAt(properties, path...)).(string)
	var fields map[string]any
	inner := secretSearch{stack: c.stack, names: c.names}
	if json.Unmarshal([]byte(text), &fields) == nil {
		c.stack.walk(fields, nil, inner.visit)
	} else {
		fields = map[string]any{"": text}
	}
	for key, value := range fields {
		if secret && !describesConnection(key) {
			inner.check(nil, key, secretName, value)
		}
	}
	if inner.labels != nil {
		c.labels = append(c.labels, pathLabel(path))
	}
}

// writtenValue evaluates what the template itself holds of an expression, the defaults of
// parameters included. It is nil if a parameter gets its value elsewhere.
func (s *auditedStack) writtenValue(v any) any {
	evaluator := s.templateScope().Evaluator(auditResolver{})
	value, _ := evaluator.Value(v)
	for _, name := range evaluator.Uses.Parameters {
		if _, given := s.givenParameter(name); given || value == intrinsic.Unknown {
			return nil
		}
	}
	return value
}
