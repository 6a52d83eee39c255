// Every source of a machine image, and every kind of user data.
import { App, CfnOutput, Stack } from 'aws-cdk-lib';
import * as ec2 from 'aws-cdk-lib/aws-ec2';
import * as s3 from 'aws-cdk-lib/aws-s3';

export function build(app: App): void {
  const stack = new Stack(app, 'Images', { env: { account: '111122223333', region: 'eu-west-1' } });
  const bucket = new s3.Bucket(stack, 'Scripts');
  const script = (data: ec2.UserData) => {
    data.addCommands('one', 'two');
    data.addExecuteFileCommand({ filePath: data.addS3DownloadCommand({ bucket, bucketKey: 'a/run', region: 'eu-west-2' }), arguments: '--fast now' });
    data.addExecuteFileCommand({ filePath: data.addS3DownloadCommand({ bucket, bucketKey: 'b', localFile: '/opt/b' }) });
    data.addOnExitCommands('last');
    data.addSignalOnExitCommand(bucket);
    return data;
  };
  const multipart = new ec2.MultipartUserData({ partsSeparator: 'cut' });
  multipart.addUserDataPart(ec2.UserData.forLinux(), ec2.MultipartBody.CLOUD_BOOTHOOK, true);
  multipart.addPart(ec2.MultipartBody.fromRawBody({ contentType: 'text/plain', body: 'aGk=', transferEncoding: 'base64' }));
  multipart.addPart(ec2.MultipartBody.fromRawBody({ contentType: 'text/empty' }));
  const simple = new ec2.MultipartUserData();
  simple.addPart(ec2.MultipartBody.fromUserData(ec2.UserData.custom('plain')));
  const custom = ec2.UserData.custom('first');
  custom.addCommands('second');
  const windows = ec2.UserData.forWindows();
  windows.addCommands('one');

  const cached = { cachedInContext: true, additionalCacheKey: 'k', userData: custom };
  const arm = { cpuType: ec2.AmazonLinuxCpuType.ARM_64, edition: ec2.AmazonLinuxEdition.MINIMAL };
  const { MachineImage: Image, AmazonLinuxGeneration: Generation } = ec2;
  const regions = { 'eu-west-1': 'ami-00000001', 'us-east-1': 'ami-00000002' };
  const images = [
    new ec2.AmazonLinux2023ImageSsmParameter({ ...arm, cachedInContext: false, kernel: ec2.AmazonLinux2023Kernel.DEFAULT, userData: script(ec2.UserData.forLinux({ shebang: '#!/bin/sh' })) }),
    Image.latestAmazonLinux2023(cached),
    Image.latestAmazonLinux2({ ...arm, kernel: ec2.AmazonLinux2Kernel.KERNEL_5_10, storage: ec2.AmazonLinuxStorage.EBS, virtualization: ec2.AmazonLinuxVirt.HVM, userData: script(multipart) }),
    Image.latestAmazonLinux2(cached),
    new ec2.AmazonLinux2ImageSsmParameter({ cachedInContext: false, kernel: ec2.AmazonLinux2Kernel.DEFAULT }),
    new ec2.AmazonLinuxImage({ generation: Generation.AMAZON_LINUX_2, kernel: ec2.AmazonLinuxKernel.KERNEL5_X, userData: simple }),
    new ec2.AmazonLinuxImage({ generation: Generation.AMAZON_LINUX_2023, cpuType: arm.cpuType }),
    new ec2.AmazonLinuxImage({ ...cached, edition: arm.edition, storage: ec2.AmazonLinuxStorage.S3, virtualization: ec2.AmazonLinuxVirt.PV }),
    Image.latestWindows(ec2.WindowsVersion.WINDOWS_SERVER_2022_ENGLISH_FULL_BASE, { userData: script(ec2.UserData.forWindows({ persist: true })) }),
    Image.genericLinux(regions, { userData: custom }),
    Image.genericWindows(regions, { userData: windows }),
    Image.fromSsmParameter('/images/web', { ...cached }),
    Image.fromSsmParameter('/aws/service/ecs/optimized-ami/amazon-linux-2023/recommended/image_id', { os: ec2.OperatingSystemType.WINDOWS }),
    Image.resolveSsmParameterAtLaunch('/images/web', { parameterVersion: '3' }),
    Image.lookup({ name: 'web-*', owners: ['amazon'], filters: { architecture: ['arm64'] }, additionalCacheKey: 'k', userData: custom }),
    Image.lookup({ name: 'desk-*', windows: true }),
  ];
  images.forEach((image, i) => {
    const config = image.getImage(stack);
    new CfnOutput(stack, `Image${i}`, { value: `${config.imageId} ${config.userData.render()}` });
  });

  const anywhere = new Stack(app, 'Anywhere');
  new CfnOutput(new s3.Bucket(anywhere, 'Holder'), 'Image', { value: Image.genericLinux(regions).getImage(anywhere.node.findChild('Holder')).imageId });
}
