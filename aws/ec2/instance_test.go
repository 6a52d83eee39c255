package ec2_test

import (
	"cmp"
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func TestRefusedInstanceProps(t *testing.T) {
	onExit := ec2.UserDataCustom("x")
	onExit.AddOnExitCommands("y")
	noDefault := ec2.NewMultipartUserData(ec2.MultipartUserDataOptions{})
	noDefault.AddCommands("x")
	noBucket := ec2.UserDataForWindows()
	noBucket.AddS3DownloadCommand(ec2.S3DownloadOptions{})
	noResource := ec2.UserDataForLinux()
	noResource.AddSignalOnExitCommand(nil)
	for want, props := range map[string]ec2.InstanceProps{
		"0 subnets in the zone":       {AvailabilityZone: "eu-west-1z"},
		"needs a public subnet":       {AssociatePublicIPAddress: new(true)},
		"IPv6AddressCount":            {AssociatePublicIPAddress: new(false), IPv6AddressCount: new(1)},
		"HibernationEnabled":          {EnclaveEnabled: new(true), HibernationEnabled: new(true)},
		"RequireIMDSv2 cannot":        {RequireIMDSv2: true, HTTPEndpoint: new(true)},
		"HopLimit is 65":              {HTTPPutResponseHopLimit: 65},
		"ResourceSignalTimeout":       {ResourceSignalTimeout: 30},
		"Volume of a is required":     {BlockDevices: []ec2.BlockDevice{{DeviceName: "a"}}},
		"ephemeral-1":                 {BlockDevices: []ec2.BlockDevice{{DeviceName: "a", Volume: ec2.BlockDeviceVolumeEphemeral(-1)}}},
		"no ID for eu-west-1":         {MachineImage: ec2.MachineImageGenericLinux(map[string]string{"us-east-1": "ami-1"}, ec2.GenericLinuxImageProps{})},
		"always has":                  {MachineImage: ec2.MachineImageLatestAmazonLinux2023(ec2.AmazonLinux2023ImageSSMParameterProps{Kernel: "kernel-6.12"})},
		"cannot read a ParameterVers": {MachineImage: ec2.MachineImageFromSSMParameter("/a", ec2.SSMParameterImageOptions{ParameterVersion: "1"})},
		"no default user data":        {MachineImage: ec2.MachineImageFromSSMParameter("/a", ec2.SSMParameterImageOptions{OS: ec2.OperatingSystemTypeUnknown})},
		"Name is required":            {MachineImage: ec2.MachineImageLookup(ec2.LookupMachineImageProps{})},
		"custom user data":            {UserData: onExit},
		"no default part":             {UserData: noDefault},
		"needs Bucket":                {UserData: noBucket},
		"a resource to signal":        {UserData: noResource},
		"PartsSeparator":              {UserData: ec2.NewMultipartUserData(ec2.MultipartUserDataOptions{PartsSeparator: `"`})},
	} {
		t.Run(want, func(t *testing.T) {
			app, stack, vpc := stackWithImportedVPC()
			props.VPC, props.InstanceType = vpc, "t3.nano"
			props.MachineImage = cmp.Or(props.MachineImage, ec2.NewAmazonLinuxImage(ec2.AmazonLinuxImageProps{}))
			ec2.NewInstance(stack, "I", props)
			cdktest.ExpectError(t, app, want)
		})
	}
}

func TestRefusedCompute(t *testing.T) {
	volume := func(props ec2.VolumeProps) func(cdk.Scope) {
		props.AvailabilityZone, props.Size = "eu-west-1a", cdk.GiB
		return func(s cdk.Scope) { ec2.NewVolume(s, "X", props) }
	}
	for want, call := range map[string]func(cdk.Scope){
		"MachineImage is required": func(s cdk.Scope) { ec2.NewInstance(s, "X", ec2.InstanceProps{}).AddSecurityGroup(nil) },
		"VPC is required": func(s cdk.Scope) {
			ec2.NewBastionHostLinux(s, "X", ec2.BastionHostLinuxProps{}).AllowSSHAccessFrom(nil)
		},
		"Size or SnapshotID":       func(s cdk.Scope) { ec2.NewVolume(s, "X", ec2.VolumeProps{}).GrantAttachVolume(nil, nil) },
		"needs IOPS":               volume(ec2.VolumeProps{VolumeType: ec2.EBSDeviceVolumeTypeIO2}),
		"EnableMultiAttach cannot": volume(ec2.VolumeProps{EnableMultiAttach: true}),
		"Throughput is 1":          volume(ec2.VolumeProps{Throughput: 1}),
		"no private key":           func(s cdk.Scope) { ec2.NewKeyPair(s, "X", ec2.KeyPairProps{PublicKeyMaterial: "k"}).PrivateKey() },
		"imported":                 func(s cdk.Scope) { ec2.KeyPairFromName(s, "X", "k").PrivateKey() },
		"SpreadLevel cannot": func(s cdk.Scope) {
			ec2.NewPlacementGroup(s, "X", ec2.PlacementGroupProps{Partitions: 2, SpreadLevel: ec2.PlacementGroupSpreadLevelRack})
		},
	} {
		t.Run(want, func(t *testing.T) {
			app, stack, _ := stackWithImportedVPC()
			call(stack)
			cdktest.ExpectError(t, app, want)
		})
	}
}

func TestInstanceTypeFromName(t *testing.T) {
	for name, want := range map[ec2.InstanceType]struct{ arm, burstable bool }{
		"t4g.nano": {true, true}, "t3a.micro": {false, true}, "trn1.2xlarge": {}, "g5.xlarge": {}, "g5g.xlarge": {arm: true},
		"a1.large": {arm: true}, "is4gen.large": {arm: true}, "mac2-m2.metal": {arm: true}, "u-3tb1.56xlarge": {}, "": {},
	} {
		if arm, burstable := name.Architecture() == ec2.InstanceArchitectureARM64, name.IsBurstable(); arm != want.arm || burstable != want.burstable {
			t.Errorf("%q: ARM = %t, burstable = %t, want %+v", name, arm, burstable, want)
		}
	}
}

func TestUserDataQuotesPaths(t *testing.T) {
	for want, data := range map[string]ec2.UserData{`chmod +x '/it'\''s'`: ec2.UserDataForLinux(), `&'/it''s'`: ec2.UserDataForWindows()} {
		data.AddExecuteFileCommand(ec2.ExecuteFileOptions{FilePath: "/it's"})
		if got := data.Render(); !strings.Contains(got, want) {
			t.Errorf("script = %q, want it to hold %q", got, want)
		}
	}
}
