// Package route53 defines Amazon Route 53 hosted zones, their records, and health checks.
// Package route53targets has the AWS resources that an alias record can point to.
package route53
