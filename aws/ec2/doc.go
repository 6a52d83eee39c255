// Package ec2 describes networks and the machines in them: VPCs with their subnets,
// gateways, endpoints and flow logs, security groups, and instances.
//
// [NewVPC] divides an address range among groups of subnets, with one subnet of each
// group in each availability zone. Other constructs say where they go with a
// [SubnetSelection], and who may reach them with [Connections].
package ec2
