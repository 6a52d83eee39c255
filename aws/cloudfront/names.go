package cloudfront

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

const maxComment = 128

// firstChars cuts text to n characters. It leaves a token whole.
func firstChars(text string, n int) string {
	if runes := []rune(text); len(runes) > n && !cdk.IsUnresolved(text) {
		return string(runes[:n])
	}
	return text
}

func generatedName(scope cdk.Scope, maxLength int) string {
	return cdk.UniqueResourceName(scope, cdk.UniqueNameOptions{MaxLength: maxLength})
}

// keyName is the generated name of a public key or key group: the unique ID without its middle.
func keyName(scope cdk.Scope) string {
	const half = 40
	id := cdk.UniqueID(scope)
	if len(id) > 2*half {
		return id[:half] + id[len(id)-half:]
	}
	return id
}

func checkPolicyName(scope cdk.Scope, prop, name string) {
	l2.Matches(scope, prop, name, `^[\w-]{1,128}$`, "at most 128 letters, digits, hyphens and underscores")
}

func globalARN(scope cdk.Scope, resource, id string) string {
	return cdk.StackOf(scope).FormatARN(cdk.ARN{Service: "cloudfront", Region: cdk.Empty, Resource: resource, ResourceName: id})
}

// idInARN returns what follows the resource type in an ARN.
func idInARN(scope cdk.Scope, prop, arn string) string {
	if !l2.Required(scope, prop, arn) || !l2.Matches(scope, prop, arn, `^arn:[^:]+:cloudfront:[^:]*:[^:]*:[^/]+/.+`, "a CloudFront ARN that ends in /ID") {
		return ""
	}
	return cdk.StackOf(scope).SplitARN(arn, cdk.ARNFormatSlashResourceName).ResourceName
}

func seconds() l2.Span { return l2.Span{Unit: time.Second} }
