// Package ses sets up sending email with Amazon SES: verified identities, configuration sets
// and where their events go. Package cfnses has the resources for receiving email.
package ses
