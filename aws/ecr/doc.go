// Package ecr defines repositories of container images in Amazon ECR: their lifecycle
// rules, who may pull and push, and rules for their events.
//
// A repository stays when it leaves its stack, unless its RemovalPolicy says otherwise.
// To build an image as part of a deployment, use [cdk.NewImageAsset], which needs no
// repository of yours.
package ecr
