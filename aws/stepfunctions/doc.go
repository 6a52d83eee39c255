// Package stepfunctions has Step Functions state machines, their states, and activities.
// The states that call other services are in package stepfunctionstasks.
//
// Make states, link them with Next, and give the first to [DefinitionBodyFromChainable].
// [NewStateMachine] reads the states once, so finish them before calling it.
//
// # Query languages
//
// A state speaks JSONPath unless it, or its state machine, says JSONata. Each NewX
// has a twin XJSONata that says so. As in the CDK, the state machine's language does
// not reach into the branches of a [Parallel] or the processor of a [Map]: use the
// twins there.
//
// Props that end in Path, and Parameters, Result and ResultSelector, are JSONPath's.
// Outputs, Arguments and Items are JSONata's, whose expressions are strings such as
// "{% $states.input.id %}".
//
// # JSON values
//
// A definition is JSON text, so the order of keys shows in the template. A [cdk.Object]
// keeps its order, and the keys of a map are sorted. A member whose value comes from
// [JSONPathStringAt] or its siblings gets the ".$" that marks a path.
package stepfunctions
