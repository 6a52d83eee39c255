// Package cloudfrontorigins has the places that a CloudFront distribution gets content
// from: buckets, HTTP servers, load balancers, REST APIs, function URLs and VPC origins.
//
// An origin is no construct. It is checked, and makes its access control and grants, when
// a distribution first uses it. Behaviours that are given the same value share one origin.
package cloudfrontorigins
