// Package sandbox runs an override.ts against a CloudFormation template, with no Node.js.
//
// The override is bundled by esbuild and run by goja, both in a child process of the running
// program, since neither can be stopped from within in every case. The program's main function,
// or a test's TestMain, must therefore call [Serve] first.
package sandbox

import (
	"encoding/json"
	"time"
)

// Job is an override, and the template that it changes.
type Job struct {
	// File is the path of override.ts.
	File string
	// ProjectDir is the folder outside which nothing can be imported. Messages name files relative to it.
	ProjectDir string
	Project    ProjectInfo
	// Template is a CloudFormation template.
	Template json.RawMessage
	// Members are what the override finds in its first argument.
	Members []Member
	// ParameterValues lets addCfnParameter take a value as its third argument.
	ParameterValues bool
	// TimeLimit is how long the override may take. If zero, it is 5 seconds.
	TimeLimit time.Duration
}

// ProjectInfo is the override's second argument.
type ProjectInfo struct {
	EnvName     string `json:"envName"`
	ProjectName string `json:"projectName"`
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

// Result is what an override made of its template.
type Result struct {
	// Template is compact JSON. What the override did not touch is unchanged, key order included.
	Template json.RawMessage
	// Parameters are the values given to addCfnParameter, in the order of the calls.
	Parameters []Parameter
	// Console holds what the override printed, one entry for each call.
	Console []string
	// Warnings start with the file, and the line where it is known.
	Warnings []string
}

// Parameter is a value for a parameter that an override added.
type Parameter struct {
	Name  string          `json:"name"`
	Value json.RawMessage `json:"value"`
}

// Error is a failure of the override itself.
type Error struct {
	// Message starts with the file, and the line where it is known.
	Message string
	// Console holds what the override printed before it failed.
	Console []string
}

func (e *Error) Error() string { return e.Message }
