package category

import (
	"context"
	"encoding/json"

	"github.com/cairn-cdk/cairn/cdk"
)

// Synth returns the template of the stack that build fills. It holds nothing that
// build did not add: no bootstrap parameter, rule or metadata.
func Synth(build func(*cdk.Stack)) (json.RawMessage, error) {
	return SynthWith(cdk.StackProps{}, build)
}

// SynthWith is [Synth] for a stack with a description or a format version.
func SynthWith(props cdk.StackProps, build func(*cdk.Stack)) (json.RawMessage, error) {
	props.Synthesizer.SkipBootstrapVersionRule = true
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "Amplify", props)
	build(stack)
	assembly, err := app.Synth(context.Background())
	if err != nil {
		return nil, err
	}
	return assembly.Template(stack).JSON, nil
}
