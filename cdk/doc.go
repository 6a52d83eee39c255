// Package cdk is the core of cairn's construct library: the construct tree,
// stacks, tokens and synthesis. It gives the templates that aws-cdk-lib gives
// for the same tree, logical IDs included.
//
// A program makes an [App], adds a [Stack] or several, adds resources to them
// from the packages under cfn and aws, and ends with [App.Run].
//
// # Mistakes
//
// Constructors return no error. A mistake is recorded on the tree, the
// constructor returns a usable construct, and [App.Synth] reports all mistakes
// together, each with its construct path and line of Go. Only a nil scope
// panics, since it leaves no app to record the mistake on.
//
// # Tokens
//
// A value that is known only at deployment, such as a bucket's generated name,
// travels as an ordinary string, []string or number that holds a placeholder: a
// token. Join it to other text as you like, but do not cut, compare or compute
// with it; use the Fn functions, such as [FnSplit] and [FnIf], for that. Used in
// another stack, a token becomes a cross-stack reference.
//
// # Concurrency
//
// Apps share nothing, so any number can be built at once. One app, with its
// constructs, belongs to one goroutine at a time.
package cdk
