package cdk

// Size is an amount of data, in bytes. Write it with a unit, as in 512 * cdk.MiB.
type Size int64

// The units of a [Size].
const (
	Byte Size = 1 << (10 * iota)
	KiB
	MiB
	GiB
	TiB
)
