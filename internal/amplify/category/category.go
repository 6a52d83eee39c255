// Package category is the interface behind which every Amplify category stands, built in
// or a plugin. Its types are also the JSON that a plugin reads and writes.
package category

import (
	"context"
	"encoding/json"
)

// Protocol is the version of the JSON that plugins speak.
const Protocol = 1

// Category turns one resource's inputs into a stack. It writes no file.
type Category interface {
	Build(context.Context, Request) (*Stack, error)
}

// Migrator is a category whose resources had an older layout.
type Migrator interface {
	// Migrate derives cli-inputs.json from the files in the resource's folder.
	Migrate(context.Context, Request) (*Migration, error)
}

// Request names the resource to work on, and the project that it is part of.
type Request struct {
	Project  Project  `json:"project"`
	Resource Resource `json:"resource"`
}

// Project is what a category may know of a backend.
type Project struct {
	Name string `json:"name"`
	// Env is the name of the current environment, and StackName that of its root stack.
	Env       string `json:"env"`
	StackName string `json:"stackName"`
	// Features holds the flags of cli.json under lower-case names, such as "auth.useenabledmfas".
	Features map[string]any `json:"features"`
	// Resources are in the order of backend-config.json.
	Resources []Resource `json:"resources"`
}

// Resource is an entry of backend-config.json.
type Resource struct {
	Category  string       `json:"category"`
	Name      string       `json:"name"`
	Service   string       `json:"service"`
	DependsOn []Dependency `json:"dependsOn"`
	// Config is the whole entry.
	Config json.RawMessage `json:"config"`
	// Dir is the absolute path of the resource's folder.
	Dir string `json:"dir"`
	// Inputs is its cli-inputs.json as standard JSON, or nil if it has none.
	Inputs json.RawMessage `json:"inputs,omitempty"`
	// EnvParameters are its values for this environment, from team-provider-info.json.
	EnvParameters map[string]any `json:"envParameters,omitempty"`
}

// Dependency names outputs of another resource, which the root stack passes in as parameters.
type Dependency struct {
	Category   string   `json:"category"`
	Name       string   `json:"resourceName"`
	Attributes []string `json:"attributes"`
}

// Stack is a generated stack, before its override has run.
type Stack struct {
	// File is the template's name in build/. If empty, it is NAME-cloudformation-template.json.
	File     string          `json:"file,omitempty"`
	Template json.RawMessage `json:"template"`
	// Parameters is the object for build/parameters.json.
	Parameters json.RawMessage `json:"parameters,omitempty"`
	// Members are what an override finds in its first argument.
	Members []Member `json:"members,omitempty"`
	// ParameterValues lets an override's addCfnParameter take a value for parameters.json.
	ParameterValues bool `json:"parameterValues,omitempty"`
	// HashMarker, if set, is text that is replaced throughout Template and Files, after the override,
	// by 8 hex digits of the hash of the template and its parameters. A logical ID that holds it changes with the content.
	HashMarker string `json:"hashMarker,omitempty"`
	// Files are more JSON files for build/, by name.
	Files map[string]json.RawMessage `json:"files,omitempty"`
	// Warnings tell the user of inputs that have no effect.
	Warnings []string `json:"warnings,omitempty"`
}

// Member puts a resource of the template within an override's reach.
type Member struct {
	// Path leads to it from the first argument: ["userPoolGroup", "Admins"].
	Path []string `json:"path"`
	// LogicalID names the resource. If empty, Path leads to an empty object.
	LogicalID string `json:"logicalId,omitempty"`
	// Shared lists paths among its properties, where "*" is any key. Equal values at one path are
	// one object to an override, which changes all by changing one.
	Shared [][]string `json:"shared,omitempty"`
}

// Migration is a resource in the new layout.
type Migration struct {
	// Inputs is the content of cli-inputs.json.
	Inputs json.RawMessage `json:"inputs"`
	// OldTemplate is the file in which to look for hand edits, and Obsolete are all the
	// files to delete. They are relative to the resource's folder.
	OldTemplate string   `json:"oldTemplate,omitempty"`
	Obsolete    []string `json:"obsolete"`
}
