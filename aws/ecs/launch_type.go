package ecs

// LaunchType says what a task runs on.
type LaunchType string

// The places where a task can run.
const (
	LaunchTypeFargate  LaunchType = "FARGATE"
	LaunchTypeEC2      LaunchType = "EC2"
	LaunchTypeExternal LaunchType = "EXTERNAL"
)
