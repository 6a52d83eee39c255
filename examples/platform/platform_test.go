package main

import (
	"testing"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func build(s settings) platform { return newPlatform(cdk.NewApp(cdk.AppProps{}), s) }

func TestProductionGuardsItsData(t *testing.T) {
	cdktest.FromStack(t, build(prod).data).HasResource("AWS::RDS::DBInstance", map[string]any{
		"DeletionPolicy": "Snapshot",
		"Properties":     map[string]any{"MultiAZ": true, "DeletionProtection": true, "StorageEncrypted": true, "PubliclyAccessible": false},
	})
}

func TestDevelopmentPaysForOneNATGateway(t *testing.T) {
	cdktest.FromStack(t, build(dev).foundation).ResourceCountIs("AWS::EC2::NatGateway", 1)
}

func TestOnlyTheDatabaseSecretIsGenerated(t *testing.T) {
	p := build(prod)
	cdktest.FromStack(t, p.data).ResourceCountIs("AWS::SecretsManager::Secret", 1)
	cdktest.FromStack(t, p.app).ResourceCountIs("AWS::SecretsManager::Secret", 0)
}

func TestOnlyCloudFrontFacesTheInternet(t *testing.T) {
	p := build(prod)
	cdktest.FromStack(t, p.app).AllResourcesProperties("AWS::ElasticLoadBalancingV2::LoadBalancer", map[string]any{"Scheme": "internal"})
	if got, want := p.edge.Region(), "us-east-1"; got != want {
		t.Errorf("the certificate is in %s, want %s", got, want)
	}
}

func TestStacksDependOneWay(t *testing.T) {
	p := build(dev)
	for _, stack := range []*cdk.Stack{p.foundation, p.data} {
		if outputs := cdktest.FromStack(t, stack).JSON()["Outputs"]; outputs != nil {
			t.Errorf("%s is read other than through Parameter Store: %v", stack.Name(), outputs)
		}
	}
	if !p.data.DependsOn(p.foundation) || !p.app.DependsOn(p.data) || !p.app.DependsOn(p.edge) {
		t.Error("a stack could be deployed before one that it reads")
	}
}
