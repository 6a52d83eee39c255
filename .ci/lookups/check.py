"""Lookups against moto: cairn saves the answers that the cdk command saves, and refuses the same questions."""
import json
import logging
import os
import pathlib
import subprocess
import sys
import time

import boto3
from moto.server import ThreadedMotoServer

import pager

logging.getLogger("werkzeug").setLevel(logging.ERROR)
server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
server.start()
moto = "http://%s:%d" % server.get_host_and_port()
ec2, route53, ssm = (boto3.client(name, endpoint_url=moto) for name in ("ec2", "route53", "ssm"))


def tags(kind, values):
    return [{"ResourceType": kind, "Tags": [{"Key": k, "Value": v} for k, v in values.items()]}]


def new_vpc(name):
    return ec2.create_vpc(CidrBlock="10.5.0.0/16", TagSpecifications=tags("vpc", {"Name": name}))["Vpc"]["VpcId"]


def new_subnet(number, zone, labels={}, **route):
    subnet = ec2.create_subnet(VpcId=vpc, CidrBlock=f"10.5.{number}.0/24", AvailabilityZone="us-east-1" + zone,
                               TagSpecifications=tags("subnet", {"number": str(number), **labels}))["Subnet"]["SubnetId"]
    if route:
        table = ec2.create_route_table(VpcId=vpc)["RouteTable"]["RouteTableId"]
        ec2.create_route(RouteTableId=table, **{"DestinationCidrBlock": "0.0.0.0/0", **route})
        ec2.associate_route_table(RouteTableId=table, SubnetId=subnet)
    return subnet


vpc, twin, _, _ = new_vpc("shared"), new_vpc("twin"), new_vpc("twin"), new_vpc("bare")
gateway = ec2.create_internet_gateway()["InternetGateway"]["InternetGatewayId"]
ec2.attach_internet_gateway(InternetGatewayId=gateway, VpcId=vpc)
nat = ec2.create_nat_gateway(SubnetId=new_subnet(0, "b", GatewayId=gateway))["NatGateway"]["NatGatewayId"]
transit = ec2.create_transit_gateway()["TransitGateway"]["TransitGatewayId"]
new_subnet(1, "a", GatewayId=gateway)
new_subnet(2, "c", NatGatewayId=nat)
new_subnet(3, "a", {"tier": "apps"}, TransitGatewayId=transit)
new_subnet(4, "a")
new_subnet(5, "b", {"aws-cdk:subnet-name": "data", "aws-cdk:subnet-type": "Isolated"}, NatGatewayId=nat)
new_subnet(6, "b", NatGatewayId=nat, DestinationCidrBlock="192.0.2.0/24")
ec2.modify_subnet_attribute(SubnetId=new_subnet(7, "c"), MapPublicIpOnLaunch={"Value": True})
ec2.attach_vpn_gateway(VpcId=vpc, VpnGatewayId=ec2.create_vpn_gateway(Type="ipsec.1")["VpnGateway"]["VpnGatewayId"])
web, open_group = (ec2.create_security_group(GroupName=name, Description=name, VpcId=vpc)["GroupId"] for name in ("web", "open"))
ec2.create_security_group(GroupName="web", Description="web", VpcId=twin)
ec2.authorize_security_group_egress(GroupId=open_group, IpPermissions=[{"IpProtocol": "-1", "Ipv6Ranges": [{"CidrIpv6": "::/0"}]}])
for name in ("base-2", "base-1"):
    ec2.register_image(Name=name)
    time.sleep(1.1)  # moto's creation dates are in whole seconds
for name, inside in (("example.com", None), ("example.com", vpc), ("example.com", twin), ("example.net", None), ("example.net", None)):
    private = {"VPC": {"VPCId": inside, "VPCRegion": "us-east-1"}, "HostedZoneConfig": {"Comment": name, "PrivateZone": True}} if inside else {}
    route53.create_hosted_zone(Name=name, CallerReference=str(time.time()), **private)
ssm.put_parameter(Name="/tier", Value="gold", Type="String")


def vpc_named(name, **more):
    return "vpc-provider", {"filter": {"tag:Name": name}, "returnAsymmetricSubnets": True, **more}


ANSWERED = [
    ("availability-zones", {}),
    vpc_named("shared"),
    vpc_named("shared", subnetGroupNameTag="number", returnVpnGateways=False),
    vpc_named("bare"),
    ("vpc-provider", {"filter": {"isDefault": "true"}, "returnAsymmetricSubnets": True}),
    ("hosted-zone", {"domainName": "example.com"}),
    ("hosted-zone", {"domainName": "example.com.", "privateZone": True, "vpcId": twin}),
    ("ssm", {"parameterName": "/tier"}),
    ("ssm", {"parameterName": "/absent", "dummyValue": "fallback", "ignoreErrorOnMissingContext": True}),
    ("ami", {"filters": {"name": ["base-*"]}}),
    ("security-group", {"securityGroupId": open_group}),
    ("security-group", {"securityGroupName": "web", "vpcId": vpc}),
    ("endpoint-service-availability-zones", {"serviceName": "com.amazonaws.us-east-1.sqs"}),
]
REFUSED = [
    (vpc_named("absent"), "found no VPC"),
    (vpc_named("shared", subnetGroupNameTag="tier"), "subnet-"),
    (vpc_named("twin"), "found 2 VPCs"),
    (("hosted-zone", {"domainName": "example.org"}), "found no public hosted zone"),
    (("hosted-zone", {"domainName": "example.net"}), "found 2 public hosted zones"),
    (("hosted-zone", {"domainName": "example.com", "privateZone": True}), "found 2 private hosted zones"),
    (("ssm", {"parameterName": "/absent"}), "found no parameter /absent"),
    (("ami", {"filters": {"name": ["absent"]}}), "found no image"),
    (("security-group", {"securityGroupName": "web"}), "found 2 security groups"),
]


def synth(folder, command, endpoint):
    """Asks every question, and returns what the command printed and saved."""
    folder = pathlib.Path(sys.argv[1], folder)
    folder.mkdir(parents=True)
    where = {"account": "123456789012", "region": "us-east-1", "lookupRoleArn": "arn:${AWS::Partition}:iam::123456789012:role/lookup"}
    questions = [{"key": f"q{i}", "provider": provider, "props": {**where, **props}}
                 for i, (provider, props) in enumerate(ANSWERED + [question for question, _ in REFUSED])]
    (folder / "questions.json").write_text(json.dumps(questions))
    app = f"{sys.executable} {pathlib.Path(__file__).with_name('app.py')}"
    run = subprocess.run([*command, "--app", app], cwd=folder, env={**os.environ, "AWS_ENDPOINT_URL": endpoint}, capture_output=True, text=True)
    saved = folder / "cdk.context.json"
    assert saved.exists(), run.stderr
    return run, json.loads(saved.read_text())


_, want = synth("cdk", ["cdk", "synth", "--no-notices"], moto)
assert list(want) == [f"q{i}" for i in range(len(ANSWERED))], f"cdk answered {list(want)}"
proxy, later_pages = pager.start(moto)
for folder, endpoint in (("whole", moto), ("paged", proxy)):
    run, got = synth(folder, ["cairn", "synth", "--target", "aws"], endpoint)
    for key in got | want:
        assert got.get(key) == want.get(key), f"{folder}: {key}\n got {got.get(key)}\nwant {want.get(key)}\n{run.stderr}"
    assert run.returncode == 2, run.stderr
    for i, (_, message) in enumerate(REFUSED, len(ANSWERED)):
        assert f"the lookup q{i} failed: {message}" in run.stderr, f"{folder}: want {message}\n{run.stderr}"
assert set(later_pages) == {*pager.EC2_LISTS, "hostedzonesbyname"}, later_pages
print(f"{len(ANSWERED)} answers equal the cdk command's and {len(REFUSED)} lookups are refused, whole and over {len(later_pages)} later pages")
