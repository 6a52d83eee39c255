package main

import (
	"strconv"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("platform-instances", ec2Instances)
	register("legacy-instances", ec2InstancesLegacy)
	register("platform-machine-images", ec2MachineImages)
}

func ec2Instances(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Machines", cdk.StackProps{})
	vpc, public := ec2GroupsVPC(stack), ec2.SubnetSelection{SubnetType: ec2.SubnetTypePublic}
	instance := func(id string, props ec2.InstanceProps) *ec2.Instance {
		props.VPC, props.InstanceType = vpc, ec2.InstanceTypeOf(ec2.InstanceClassBurstable3, ec2.InstanceSizeMicro)
		props.MachineImage = ec2.MachineImageLatestAmazonLinux2023(ec2.AmazonLinux2023ImageSSMParameterProps{})
		return ec2.NewInstance(stack, id, props)
	}
	key := kms.NewKey(stack, "Key", kms.KeyProps{})
	keyPair := ec2.NewKeyPair(stack, "Pair", ec2.KeyPairProps{KeyPairName: "pair", Type: ec2.KeyPairTypeED25519, Format: ec2.KeyPairFormatPPK})
	plainPair := ec2.NewKeyPair(stack, "PlainPair", ec2.KeyPairProps{})
	ec2.NewKeyPair(stack, "Brought", ec2.KeyPairProps{PublicKeyMaterial: "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"})
	ec2.NewPlacementGroup(stack, "Cluster", ec2.PlacementGroupProps{})
	ec2.NewPlacementGroup(stack, "Parts", ec2.PlacementGroupProps{Partitions: 3})
	spread := ec2.NewPlacementGroup(stack, "Spread", ec2.PlacementGroupProps{Strategy: ec2.PlacementGroupStrategySpread, SpreadLevel: ec2.PlacementGroupSpreadLevelRack})
	yes, no := new(true), new(false)
	full := instance("Full", ec2.InstanceProps{
		KeyPair: keyPair, PlacementGroup: spread, AllowAllOutbound: no, AllowAllIPv6Outbound: true, AvailabilityZone: "eu-west-1b", CreditSpecification: ec2.CPUCreditsStandard,
		DetailedMonitoring: yes, DisableAPITermination: no, EBSOptimized: yes, EnclaveEnabled: no, HibernationEnabled: yes,
		HTTPEndpoint: yes, HTTPProtocolIPv6: no, HTTPPutResponseHopLimit: 2, HTTPTokens: ec2.HTTPTokensRequired, InstanceMetadataTags: yes,
		InstanceInitiatedShutdownBehavior: ec2.InstanceInitiatedShutdownBehaviorTerminate, InstanceName: "full", IPv6AddressCount: new(1), PrivateIPAddress: "10.0.0.9",
		PropagateTagsToVolumeOnCreation: yes, ResourceSignalTimeout: 10 * time.Minute, SourceDestCheck: no, SSMSessionPermissions: true, UserDataCausesReplacement: true,
		BlockDevices: []ec2.BlockDevice{
			{DeviceName: "/dev/xvda", Volume: ec2.BlockDeviceVolumeEBS(20, ec2.EBSDeviceOptions{Encrypted: yes, KMSKey: key, DeleteOnTermination: no, IOPS: 3000, VolumeType: ec2.EBSDeviceVolumeTypeGP3})},
			{DeviceName: "/dev/xvdb", Volume: ec2.BlockDeviceVolumeEBSFromSnapshot("snap-0123456789abcdef0",
				ec2.EBSDeviceSnapshotOptions{VolumeSize: 30, VolumeType: ec2.EBSDeviceVolumeTypeIO1, IOPS: 100, DeleteOnTermination: yes})},
			{DeviceName: "/dev/xvdc", Volume: ec2.BlockDeviceVolumeEphemeral(0), MappingEnabled: no},
			{DeviceName: "/dev/xvdd", Volume: ec2.BlockDeviceVolumeEBS(8, ec2.EBSDeviceOptions{}), MappingEnabled: yes},
		},
	})
	full.AddUserData("echo " + key.ARN())
	full.UserData().AddSignalOnExitCommand(full)
	plainPair.PrivateKey().GrantRead(full)
	role := iam.NewRole(stack, "Role", iam.RoleProps{AssumedBy: iam.ServicePrincipal("ec2.amazonaws.com")})
	group := ec2.NewSecurityGroup(stack, "Group", ec2.SecurityGroupProps{VPC: vpc})
	open := instance("Open", ec2.InstanceProps{
		Role: role, SecurityGroup: group, AssociatePublicIPAddress: yes, PrivateIPAddress: "10.0.1.9", VPCSubnets: public, RequireIMDSv2: true,
		UserData: ec2.UserDataCustom("#cloud-config"), KeyPair: ec2.KeyPairFromAttributes(stack, "Old", ec2.KeyPairAttributes{KeyPairName: "old", Type: ec2.KeyPairTypeRSA}),
	})
	open.AddSecurityGroup(ec2.NewSecurityGroup(stack, "More", ec2.SecurityGroupProps{VPC: vpc}))
	open.AddToRolePolicy(iam.PolicyStatement{Actions: []string{"ec2:DescribeTags"}, Resources: []string{"*"}})
	full.Connections().AllowTo(open, ec2.PortSSH(), "")
	profiled := instance("Profiled", ec2.InstanceProps{
		InstanceProfile: iam.NewInstanceProfile(stack, "Profile", iam.InstanceProfileProps{Role: role}), HTTPTokens: ec2.HTTPTokensOptional, EnclaveEnabled: yes,
		PlacementGroup: ec2.PlacementGroupFromName(stack, "Placed", "placed"),
	})
	profiled.AddSecurityGroup(group)

	ec2.NewBastionHostLinux(stack, "Bastion", ec2.BastionHostLinuxProps{VPC: vpc}).AllowSSHAccessFrom(ec2.PeerIPv4("192.0.2.0/24"))
	ec2.NewBastionHostLinux(stack, "Arm", ec2.BastionHostLinuxProps{
		VPC: vpc, SecurityGroup: group, InstanceType: "t4g.nano", InstanceName: "arm", AvailabilityZone: "eu-west-1b", SubnetSelection: public,
		RequireIMDSv2: true, UserDataCausesReplacement: true, BlockDevices: []ec2.BlockDevice{{DeviceName: "/dev/xvda", Volume: ec2.BlockDeviceVolumeEBS(10, ec2.EBSDeviceOptions{})}},
	})
	ec2.NewBastionHostLinux(stack, "Older", ec2.BastionHostLinuxProps{VPC: vpc, SecurityGroup: group, MachineImage: ec2.MachineImageLatestAmazonLinux2(ec2.AmazonLinux2ImageSSMParameterProps{})})

	data := ec2.NewVolume(stack, "Data", ec2.VolumeProps{
		AvailabilityZone: "eu-west-1a", Size: 100 * cdk.GiB, Encrypted: yes, EncryptionKey: key, VolumeName: "data", AutoEnableIO: yes,
		VolumeType: ec2.EBSDeviceVolumeTypeIO2, IOPS: 1000, EnableMultiAttach: true, RemovalPolicy: cdk.RemovalPolicySnapshot,
	})
	restored := ec2.NewVolume(stack, "Restored", ec2.VolumeProps{
		AvailabilityZone: "eu-west-1a", SnapshotID: "snap-0123456789abcdef0", VolumeType: ec2.EBSDeviceVolumeTypeGP3,
		Encrypted: yes, EncryptionKey: kms.NewKey(stack, "Second", kms.KeyProps{}), Throughput: 200, VolumeInitializationRate: 150 * cdk.MiB,
	})
	plain := ec2.NewVolume(stack, "Plain", ec2.VolumeProps{AvailabilityZone: "eu-west-1a", Size: cdk.GiB})
	data.GrantAttachVolume(role, full)
	restored.GrantDetachVolume(role)
	plain.GrantAttachVolumeByResourceTag(role, []cdk.Scope{open}, "")
	plain.GrantDetachVolumeByResourceTag(role, []cdk.Scope{open, profiled}, "mine")
	ec2.VolumeFromAttributes(stack, "Kept", ec2.VolumeAttributes{VolumeID: "vol-0123456789abcdef0", AvailabilityZone: "eu-west-1a", EncryptionKey: key}).GrantAttachVolume(full)
	cdk.NewOutput(stack, "Facts", cdk.OutputProps{Value: strings.Join([]string{
		full.ID(), full.AvailabilityZone(), full.PrivateDNSName(), full.PrivateIP(), open.PublicDNSName(), open.PublicIP(), keyPair.ID(), keyPair.Fingerprint(), plainPair.Name(),
	}, " ")})
}

func ec2InstancesLegacy(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Machines", cdk.StackProps{})
	vpc := ec2.NewVPC(stack, "Vpc", ec2.VPCProps{MaxAZs: 2, NATGateways: new(0), SubnetConfiguration: []ec2.SubnetConfiguration{{Name: "open", SubnetType: ec2.SubnetTypePublic}}})
	ec2.NewBastionHostLinux(stack, "Bastion", ec2.BastionHostLinuxProps{VPC: vpc, RequireIMDSv2: true})
	ec2.NewInstance(stack, "Open", ec2.InstanceProps{VPC: vpc, InstanceType: "t3.nano", MachineImage: ec2.NewAmazonLinuxImage(ec2.AmazonLinuxImageProps{}), AssociatePublicIPAddress: new(true)})
	cdk.AspectsOf(stack).Add(ec2.NewInstanceRequireIMDSv2Aspect(ec2.InstanceRequireIMDSv2AspectProps{SuppressLaunchTemplateWarning: true, SuppressWarnings: true}))
	ec2.NewVolume(stack, "Plain", ec2.VolumeProps{AvailabilityZone: "eu-west-1a", Size: cdk.GiB})
}

func ec2MachineImages(app *cdk.App, _ string) {
	stack := ec2GroupsStack(app, "Images")
	bucket := s3.NewBucket(stack, "Scripts", s3.BucketProps{})
	script := func(data ec2.UserData) ec2.UserData {
		data.AddCommands("one", "two")
		data.AddExecuteFileCommand(ec2.ExecuteFileOptions{FilePath: data.AddS3DownloadCommand(ec2.S3DownloadOptions{Bucket: bucket, BucketKey: "a/run", Region: "eu-west-2"}), Arguments: "--fast now"})
		data.AddExecuteFileCommand(ec2.ExecuteFileOptions{FilePath: data.AddS3DownloadCommand(ec2.S3DownloadOptions{Bucket: bucket, BucketKey: "b", LocalFile: "/opt/b"})})
		data.AddOnExitCommands("last")
		data.AddSignalOnExitCommand(bucket)
		return data
	}
	multipart := ec2.NewMultipartUserData(ec2.MultipartUserDataOptions{PartsSeparator: "cut"})
	multipart.AddUserDataPart(ec2.UserDataForLinux(), ec2.MultipartBodyCloudBoothook, true)
	multipart.AddPart(ec2.MultipartBodyFromRawBody(ec2.MultipartBodyOptions{ContentType: "text/plain", Body: "aGk=", TransferEncoding: "base64"}))
	multipart.AddPart(ec2.MultipartBodyFromRawBody(ec2.MultipartBodyOptions{ContentType: "text/empty"}))
	simple := ec2.NewMultipartUserData(ec2.MultipartUserDataOptions{})
	simple.AddPart(ec2.MultipartBodyFromUserData(ec2.UserDataCustom("plain"), ""))
	custom := ec2.UserDataCustom("first")
	custom.AddCommands("second")
	windows := ec2.UserDataForWindows()
	windows.AddCommands("one")

	const arm, minimal = ec2.AmazonLinuxCPUTypeARM64, ec2.AmazonLinuxEditionMinimal
	regions := map[string]string{"eu-west-1": "ami-00000001", "us-east-1": "ami-00000002"}
	for i, image := range []ec2.MachineImage{
		ec2.NewAmazonLinux2023ImageSSMParameter(ec2.AmazonLinux2023ImageSSMParameterProps{
			CPUType: arm, Edition: minimal, CachedInContext: new(false), Kernel: ec2.AmazonLinux2023KernelDefault,
			UserData: script(ec2.UserDataForLinuxWith(ec2.LinuxUserDataOptions{Shebang: "#!/bin/sh"})),
		}),
		ec2.MachineImageLatestAmazonLinux2023(ec2.AmazonLinux2023ImageSSMParameterProps{CachedInContext: new(true), AdditionalCacheKey: "k", UserData: custom}),
		ec2.MachineImageLatestAmazonLinux2(ec2.AmazonLinux2ImageSSMParameterProps{
			CPUType: arm, Edition: minimal, Kernel: ec2.AmazonLinux2KernelKernel510, Storage: ec2.AmazonLinuxStorageEBS, Virtualization: ec2.AmazonLinuxVirtHVM, UserData: script(multipart),
		}),
		ec2.MachineImageLatestAmazonLinux2(ec2.AmazonLinux2ImageSSMParameterProps{CachedInContext: new(true), AdditionalCacheKey: "k", UserData: custom}),
		ec2.NewAmazonLinux2ImageSSMParameter(ec2.AmazonLinux2ImageSSMParameterProps{CachedInContext: new(false), Kernel: ec2.AmazonLinux2KernelDefault}),
		ec2.NewAmazonLinuxImage(ec2.AmazonLinuxImageProps{Generation: ec2.AmazonLinuxGenerationAmazonLinux2, Kernel: ec2.AmazonLinuxKernelKernel5X, UserData: simple}),
		ec2.NewAmazonLinuxImage(ec2.AmazonLinuxImageProps{Generation: ec2.AmazonLinuxGenerationAmazonLinux2023, CPUType: arm}),
		ec2.NewAmazonLinuxImage(ec2.AmazonLinuxImageProps{
			CachedInContext: true, AdditionalCacheKey: "k", UserData: custom, Edition: minimal, Storage: ec2.AmazonLinuxStorageS3, Virtualization: ec2.AmazonLinuxVirtPV,
		}),
		ec2.MachineImageLatestWindows(ec2.WindowsVersionWindowsServer2022EnglishFullBase,
			ec2.WindowsImageProps{UserData: script(ec2.UserDataForWindowsWith(ec2.WindowsUserDataOptions{Persist: true}))}),
		ec2.MachineImageGenericLinux(regions, ec2.GenericLinuxImageProps{UserData: custom}),
		ec2.MachineImageGenericWindows(regions, ec2.GenericWindowsImageProps{UserData: windows}),
		ec2.MachineImageFromSSMParameter("/images/web", ec2.SSMParameterImageOptions{CachedInContext: true, AdditionalCacheKey: "k", UserData: custom}),
		ec2.MachineImageFromSSMParameter("/aws/service/ecs/optimized-ami/amazon-linux-2023/recommended/image_id", ec2.SSMParameterImageOptions{OS: ec2.OperatingSystemTypeWindows}),
		ec2.MachineImageResolveSSMParameterAtLaunch("/images/web", ec2.SSMParameterImageOptions{ParameterVersion: "3"}),
		ec2.MachineImageLookup(ec2.LookupMachineImageProps{
			Name: "web-*", Owners: []string{"amazon"}, Filters: map[string][]string{"architecture": {"arm64"}}, AdditionalCacheKey: "k", UserData: custom,
		}),
		ec2.MachineImageLookup(ec2.LookupMachineImageProps{Name: "desk-*", Windows: true}),
	} {
		config := image.GetImage(stack)
		cdk.NewOutput(stack, "Image"+strconv.Itoa(i), cdk.OutputProps{Value: config.ImageID + " " + config.UserData.Render()})
	}

	holder := s3.NewBucket(cdk.NewStack(app, "Anywhere", cdk.StackProps{}), "Holder", s3.BucketProps{})
	cdk.NewOutput(holder, "Image", cdk.OutputProps{Value: ec2.MachineImageGenericLinux(regions, ec2.GenericLinuxImageProps{}).GetImage(holder).ImageID})
}
