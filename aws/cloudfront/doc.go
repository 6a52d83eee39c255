// Package cloudfront defines CloudFront distributions, and the policies, functions, keys
// and access controls that they use. Package cloudfrontorigins has the origins.
//
// A request takes the first behaviour whose path pattern it matches, so additional
// behaviours are a slice. A distribution's certificate, web ACL and Lambda@Edge
// functions must be in us-east-1, wherever its own stack is.
package cloudfront
