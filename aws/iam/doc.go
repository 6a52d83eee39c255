// Package iam has roles, users, groups and policies, and the grants that other
// packages build on.
//
// Prefer a resource's Grant methods, such as GrantRead, to statements written by hand:
// they know the actions, and which policy each statement belongs in.
package iam
