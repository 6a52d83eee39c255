package ec2

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// WindowsVersion is the name of a parameter under /aws/service/ami-windows-latest. Any other
// can be named by conversion: WindowsVersion("Windows_Server-2022-German-Full-Base").
type WindowsVersion string

// The English images without SQL Server.
const (
	WindowsVersionWindowsServer2016EnglishCoreBase         WindowsVersion = "Windows_Server-2016-English-Core-Base"
	WindowsVersionWindowsServer2016EnglishFullBase         WindowsVersion = "Windows_Server-2016-English-Full-Base"
	WindowsVersionWindowsServer2016EnglishFullECSOptimized WindowsVersion = "Windows_Server-2016-English-Full-ECS_Optimized"
	WindowsVersionWindowsServer2019EnglishCoreBase         WindowsVersion = "Windows_Server-2019-English-Core-Base"
	WindowsVersionWindowsServer2019EnglishCoreECSOptimized WindowsVersion = "Windows_Server-2019-English-Core-ECS_Optimized"
	WindowsVersionWindowsServer2019EnglishFullBase         WindowsVersion = "Windows_Server-2019-English-Full-Base"
	WindowsVersionWindowsServer2019EnglishFullECSOptimized WindowsVersion = "Windows_Server-2019-English-Full-ECS_Optimized"
	WindowsVersionWindowsServer2022EnglishCoreBase         WindowsVersion = "Windows_Server-2022-English-Core-Base"
	WindowsVersionWindowsServer2022EnglishCoreECSOptimized WindowsVersion = "Windows_Server-2022-English-Core-ECS_Optimized"
	WindowsVersionWindowsServer2022EnglishFullBase         WindowsVersion = "Windows_Server-2022-English-Full-Base"
	WindowsVersionWindowsServer2022EnglishFullECSOptimized WindowsVersion = "Windows_Server-2022-English-Full-ECS_Optimized"
	WindowsVersionWindowsServer2025EnglishCoreBase         WindowsVersion = "Windows_Server-2025-English-Core-Base"
	WindowsVersionWindowsServer2025EnglishFullBase         WindowsVersion = "Windows_Server-2025-English-Full-Base"
)

// WindowsImageProps configures [MachineImageLatestWindows].
type WindowsImageProps struct {
	// UserData is an empty script if nil.
	UserData UserData
}

// MachineImageLatestWindows returns a Windows Server image. Each deployment takes the newest, which replaces the instances.
func MachineImageLatestWindows(version WindowsVersion, props WindowsImageProps) MachineImage {
	return machineImage{OperatingSystemTypeWindows, props.UserData, func(scope cdk.Scope) string {
		l2.Required(scope, "the version of Windows", version)
		return imageInParameter(scope, "/aws/service/ami-windows-latest/"+string(version), false, "")
	}}
}
