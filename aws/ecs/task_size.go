package ecs

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// fargateMemory returns the sizes in MiB that Fargate offers with a number of CPU units.
func fargateMemory(cpu int) []int {
	gibibytes := func(least, most, step int) (sizes []int) {
		for size := least; size <= most; size += step {
			sizes = append(sizes, size<<10)
		}
		return sizes
	}
	switch cpu {
	case 256:
		return []int{512, 1024, 2048}
	case 512:
		return gibibytes(1, 4, 1)
	case 1024:
		return gibibytes(2, 8, 1)
	case 2048:
		return gibibytes(4, 16, 1)
	case 4096:
		return gibibytes(8, 30, 1)
	case 8192:
		return gibibytes(16, 60, 4)
	case 16384:
		return gibibytes(32, 120, 8)
	case 32768:
		return []int{60 << 10, 120 << 10, 244 << 10}
	}
	return nil
}

// checkFargateSize passes over tokens, and sizes with a unit such as "1 vCPU".
func (t *TaskDefinition) checkFargateSize(cpuText, memoryText string) {
	if !l2.Required(t, "CPU", cpuText) || !l2.Required(t, "MemoryMiB", memoryText) {
		return
	}
	cpu, err := strconv.Atoi(cpuText)
	if err != nil {
		return
	}
	sizes := fargateMemory(cpu)
	if sizes == nil {
		l2.Fail(t, fmt.Sprintf("Fargate has no task with %d CPU units", cpu), "Set CPU to 256, 512, 1024, 2048, 4096, 8192, 16384 or 32768.")
		return
	}
	if t.platform.OperatingSystemFamily.IsWindows() && (cpu < 1024 || cpu > 4096) {
		l2.Fail(t, fmt.Sprintf("Fargate has no Windows task with %d CPU units", cpu), "Set CPU to 1024, 2048 or 4096.")
		return
	}
	if memory, err := strconv.Atoi(memoryText); err == nil && !slices.Contains(sizes, memory) {
		l2.Fail(t, fmt.Sprintf("Fargate has no task with %d CPU units and %d MiB of memory", cpu, memory),
			"With that CPU, set the memory to one of "+strings.Join(l2.Map(sizes, strconv.Itoa), ", ")+".")
	}
}

// numberText writes a number, which may be a token, for a property that takes text.
func numberText(scope cdk.Scope, n int) string {
	if cdk.IsUnresolved(n) {
		return cdk.AsString(scope, n)
	}
	return strconv.Itoa(n)
}
