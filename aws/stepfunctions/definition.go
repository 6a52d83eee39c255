package stepfunctions

import (
	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnstepfunctions"
)

// DefinitionBody is what a state machine does.
type DefinitionBody struct {
	chain Chainable
	text  string
	file  *cdk.FileAssetProps
}

// DefinitionBodyFromChainable defines a state machine by its first state. Its role
// gets the permissions that the tasks need.
func DefinitionBodyFromChainable(start Chainable) DefinitionBody { return DefinitionBody{chain: start} }

// DefinitionBodyFromString defines a state machine by JSON text in the Amazon States
// Language. Grant it what it needs yourself.
func DefinitionBodyFromString(definition string) DefinitionBody {
	return DefinitionBody{text: definition}
}

// DefinitionBodyFromFile is [DefinitionBodyFromString] for a JSON or YAML file, which is uploaded as an asset.
func DefinitionBodyFromFile(path string) DefinitionBody {
	return DefinitionBodyFromFileWith(path, cdk.FileAssetProps{})
}

// DefinitionBodyFromFileWith is [DefinitionBodyFromFile] with options. The path takes the place of their Path.
func DefinitionBodyFromFileWith(path string, options cdk.FileAssetProps) DefinitionBody {
	options.Path = path
	return DefinitionBody{file: &options}
}

// define writes the definition to the L1's props, and returns the states if it is a chain.
func (m *StateMachine) define(props StateMachineProps, l1 *cfnstepfunctions.StateMachineProps) []*State {
	body := props.DefinitionBody
	settings := asl.Fields(
		"TimeoutSeconds", seconds.Count(m, "Timeout", props.Timeout),
		"Comment", props.Comment,
		"QueryLanguage", l2.OneOf(m, "QueryLanguage", props.QueryLanguage, QueryLanguageJSONPath, QueryLanguageJSONata),
	)
	if (body.file != nil || body.text != "") && len(settings) > 0 {
		cdk.AnnotationsOf(m).AddWarning("stepfunctions:settingsIgnored", "Timeout, Comment and QueryLanguage have no effect on a definition from a string or a file. Write them in it.")
	}
	if body.file != nil {
		asset := cdk.NewFileAsset(m, "DefinitionBody", *body.file)
		l1.DefinitionS3Location = &cfnstepfunctions.StateMachine_S3Location{Bucket: asset.BucketName(), Key: asset.ObjectKey()}
		return nil
	}
	if l1.DefinitionString = body.text; body.text != "" {
		return nil
	}
	start := startOf(m, "DefinitionBody", body.chain)
	if start == nil {
		return nil
	}
	g := newGraph(m, start)
	for _, statement := range g.policies {
		m.AddToRolePolicy(statement)
	}
	states := g.all()
	checkNames(states)
	l1.DefinitionString, g.written = cdk.StackOf(m).ToJSONString(append(g.render(m.language), settings...)), true
	return states
}
