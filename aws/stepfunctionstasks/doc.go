// Package stepfunctionstasks has the states that call other services. Each gives the
// role of its state machine the permissions that it needs.
//
// Each NewX has a twin XJSONata, for a state that speaks JSONata. [CallAWSService]
// reaches the services that have no task here, and [stepfunctions.RegisterTask]
// makes a task of your own.
package stepfunctionstasks
