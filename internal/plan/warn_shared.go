package plan

import (
	"cmp"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
)

// sharedKind is a way in which stacks pass values, worded for a message.
type sharedKind string

const (
	sharedExport    sharedKind = "export"
	sharedOutput    sharedKind = "output"
	sharedParameter sharedKind = "parameter"
	sharedSecret    sharedKind = "secret"
)

// sharedKey names a value that one stack writes and another may read.
type sharedKey struct {
	environment assembly.Environment
	kind        sharedKind
	name        string
}

func (k sharedKey) String() string { return "the " + string(k.kind) + " " + k.name }

type sharedValue struct {
	writer *auditedStack
	// value is only for comparing. It is "" if the rehearsal did not get that far.
	value string
}

// A sharedRead is a place that reads a shared value.
type sharedRead struct {
	at  Place
	key sharedKey
	// dynamic marks a {{resolve:…}} reference, and pinned one that names a version.
	dynamic, pinned bool
	// field is the JSON key that is read of a secret, or "".
	field string
}

func sharedValuesOf(stacks []*auditedStack) map[sharedKey]sharedValue {
	values := map[sharedKey]sharedValue{}
	for _, s := range stacks {
		if s.Template == nil {
			continue
		}
		add := func(kind sharedKind, name, value string) {
			if !isKnownText(value) {
				value = ""
			}
			if name != "" {
				values[sharedKey{s.Environment, kind, name}] = sharedValue{s, value}
			}
		}
		for id, output := range s.Template.Outputs {
			if s.hasOutput(output) {
				add(sharedOutput, s.Name+"."+id, s.Outputs[id])
				add(sharedExport, s.knownText(output.ExportName), s.Outputs[id])
			}
		}
		for _, r := range s.ofType("AWS::SSM::Parameter") {
			name := cmp.Or(s.knownText(s.property(r, "Name")), r.PhysicalID)
			add(sharedParameter, name, memberText(r.Properties, "Value"))
		}
		for _, r := range s.ofType("AWS::SecretsManager::Secret") {
			value := memberText(r.Properties, "SecretString")
			if recipe := r.Properties["GenerateSecretString"]; recipe != nil {
				value = r.PhysicalID + intrinsic.JSON(recipe) // A new recipe makes a new value.
			}
			// A reference gives the name, or the ARN, which ends in the name and six characters.
			add(sharedSecret, s.knownText(s.property(r, "Name")), value)
			add(sharedSecret, s.storedKey(sharedSecret, r.PhysicalID).name, value)
		}
	}
	return values
}

// sharedReads returns what the stack's resources and outputs read.
func (s *auditedStack) sharedReads() []sharedRead {
	if s.reads == nil {
		s.reads = []sharedRead{}
		s.eachPart(func(at Place, part any, path []string) { s.reads = append(s.reads, s.readsIn(at, part, path)...) })
	}
	return s.reads
}

func (s *auditedStack) readsIn(at Place, part any, path []string) []sharedRead {
	var reads []sharedRead
	add := func(key sharedKey) { reads = append(reads, sharedRead{at: at, key: key}) }
	addParameter := func(name string) {
		if p := s.Template.Parameters[name]; p != nil {
			if _, stored := intrinsic.StoredType(p.Type); stored {
				reads = append(reads, s.parameterRead(at, s.parameterValue(name)))
			}
		}
	}
	s.walk(part, path, func(_ []string, v any) bool {
		name, argument := functionCall(v)
		switch name {
		case "Ref":
			parameter, _ := argument.(string)
			addParameter(parameter)
		case "Fn::ImportValue":
			add(sharedKey{s.Environment, sharedExport, s.knownText(argument)})
		case "Fn::GetStackOutput":
			field := func(name string) string { return s.knownText(memberAt(argument, name)) }
			add(s.outputKey(intrinsic.OutputRef{
				StackName: field("StackName"), OutputName: field("OutputName"), Region: field("Region"), RoleARN: field("RoleArn"),
			}))
		case "Fn::Sub":
			for _, parameter := range s.referencedIn(v) {
				addParameter(parameter)
			}
		}
		if _, isText := v.(string); (isText || name == "Fn::Join" || name == "Fn::Sub") && intrinsic.HasDynamicReferences(v) {
			reads = append(reads, s.dynamicReads(at, s.evaluate(v))...)
		}
		return true
	})
	return reads
}

func (s *auditedStack) dynamicReads(at Place, value any) []sharedRead {
	var reads []sharedRead
	_, _ = intrinsic.ResolveDynamicReferences(map[string]any{"": value}, func(ref intrinsic.DynamicReference) (string, error) {
		read := s.parameterRead(at, ref.Key)
		if ref.Service == "secretsmanager" {
			read = s.secretRead(at, ref.Key)
		}
		read.dynamic = true
		reads = append(reads, read)
		return "", nil
	})
	return reads
}

func (s *auditedStack) parameterRead(at Place, selector string) sharedRead {
	name, version := intrinsic.SplitVersion(selector)
	return sharedRead{at: at, key: s.storedKey(sharedParameter, name), pinned: version > 0}
}

// secretRead takes secret-id:SecretString:json-key:version-stage:version-id.
func (s *auditedStack) secretRead(at Place, selector string) sharedRead {
	parts, idLength := append(strings.Split(selector, ":"), make([]string, 10)...), 1
	if parts[0] == "arn" {
		idLength = 7
	}
	options := parts[idLength:]
	return sharedRead{
		at: at, key: s.storedKey(sharedSecret, strings.Join(parts[:idLength], ":")),
		field: options[1], pinned: options[3] != "" || options[2] != "" && options[2] != "AWSCURRENT",
	}
}

// storedKey names a parameter or a secret, given its name or its ARN.
func (s *auditedStack) storedKey(kind sharedKind, id string) sharedKey {
	parts := strings.SplitN(id, ":", 6)
	if len(parts) < 6 || parts[0] != "arn" {
		return sharedKey{s.Environment, kind, id}
	}
	name := strings.TrimPrefix(parts[5], string(kind))
	if strings.Count(name, "/") == 1 && kind == sharedParameter || kind == sharedSecret {
		name = strings.TrimLeft(name, "/:")
	}
	return sharedKey{assembly.Environment{Account: parts[4], Region: parts[3]}, kind, name}
}

func (s *auditedStack) outputKey(ref intrinsic.OutputRef) sharedKey {
	environment := assembly.Environment{Account: s.Environment.Account, Region: cmp.Or(ref.Region, s.Environment.Region)}
	if role := strings.Split(ref.RoleARN, ":"); len(role) > 4 {
		environment.Account = role[4]
	}
	return sharedKey{environment, sharedOutput, ref.StackName + "." + ref.OutputName}
}
