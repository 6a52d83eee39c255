// Package rds has database instances, Aurora clusters and proxies.
//
// By default a database gets a generated password in Secrets Manager, a security group that
// lets nobody in, and a last snapshot when it is removed. Let a client in with
// Connections().AllowDefaultPortFrom, and give it the password with Secret().GrantRead.
package rds
