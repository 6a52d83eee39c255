// Package ssm has the parameters of Systems Manager's Parameter Store.
//
// A value that is read with [ValueForStringParameter] or an import is looked up at
// deployment, so it joins stacks without an export.
package ssm
