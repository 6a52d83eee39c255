package ec2

import "strings"

// InstanceType is a kind of machine by its EC2 name, such as "t4g.micro".
type InstanceType string

// InstanceTypeOf joins a class and a size. Not every class has every size.
func InstanceTypeOf(class InstanceClass, size InstanceSize) InstanceType {
	return InstanceType(string(class) + "." + string(size))
}

// InstanceArchitecture is the instruction set of a machine's processor.
type InstanceArchitecture string

// The architectures.
const (
	InstanceArchitectureARM64 InstanceArchitecture = "arm64"
	InstanceArchitectureX8664 InstanceArchitecture = "x86_64"
)

// String returns the EC2 name.
func (t InstanceType) String() string { return string(t) }

func (t InstanceType) class() string {
	class, _, _ := strings.Cut(string(t), ".")
	return class
}

// Architecture tells the processor from the name: a "g" after the generation
// marks Graviton. A token is taken to be x86-64.
func (t InstanceType) Architecture() InstanceArchitecture {
	class := t.class()
	const digits, letters = "0123456789", "abcdefghijklmnopqrstuvwxyz"
	features := strings.TrimLeft(strings.TrimLeft(class, letters), digits)
	if class == "a1" || strings.HasPrefix(class, "mac2") || strings.HasPrefix(features, "g") {
		return InstanceArchitectureARM64
	}
	return InstanceArchitectureX8664
}

// IsBurstable reports whether the machine runs on CPU credits, as the T classes do.
func (t InstanceType) IsBurstable() bool {
	return len(t) > 1 && t[0] == 't' && '2' <= t[1] && t[1] <= '9'
}

// SameInstanceClassAs reports whether two types differ in size at most.
func (t InstanceType) SameInstanceClassAs(other InstanceType) bool { return t.class() == other.class() }
