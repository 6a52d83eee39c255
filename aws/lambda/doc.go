// Package lambda defines AWS Lambda functions, with their code, layers, versions,
// aliases, URLs and permissions. [GoCode] builds a function from a Go package.
package lambda
