package kms

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// KeySpec is the kind of key material.
type KeySpec string

// The kinds of key material.
const (
	KeySpecSymmetricDefault    KeySpec = "SYMMETRIC_DEFAULT"
	KeySpecRSA2048             KeySpec = "RSA_2048"
	KeySpecRSA3072             KeySpec = "RSA_3072"
	KeySpecRSA4096             KeySpec = "RSA_4096"
	KeySpecECCNISTP256         KeySpec = "ECC_NIST_P256"
	KeySpecECCNISTP384         KeySpec = "ECC_NIST_P384"
	KeySpecECCNISTP521         KeySpec = "ECC_NIST_P521"
	KeySpecECCNISTEdwards25519 KeySpec = "ECC_NIST_EDWARDS25519"
	KeySpecECCSECGP256K1       KeySpec = "ECC_SECG_P256K1"
	KeySpecHMAC224             KeySpec = "HMAC_224"
	KeySpecHMAC256             KeySpec = "HMAC_256"
	KeySpecHMAC384             KeySpec = "HMAC_384"
	KeySpecHMAC512             KeySpec = "HMAC_512"
	KeySpecSM2                 KeySpec = "SM2"
	KeySpecMLDSA44             KeySpec = "ML_DSA_44"
	KeySpecMLDSA65             KeySpec = "ML_DSA_65"
	KeySpecMLDSA87             KeySpec = "ML_DSA_87"
)

// KeyUsage is what a key is for.
type KeyUsage string

// The uses of a key.
const (
	KeyUsageEncryptDecrypt    KeyUsage = "ENCRYPT_DECRYPT"
	KeyUsageSignVerify        KeyUsage = "SIGN_VERIFY"
	KeyUsageGenerateVerifyMAC KeyUsage = "GENERATE_VERIFY_MAC"
	KeyUsageKeyAgreement      KeyUsage = "KEY_AGREEMENT"
)

// usages is nil for a spec that is not listed, which is left to KMS to judge.
func (s KeySpec) usages() []KeyUsage {
	switch s {
	case KeySpecSymmetricDefault:
		return []KeyUsage{KeyUsageEncryptDecrypt}
	case KeySpecRSA2048, KeySpecRSA3072, KeySpecRSA4096:
		return []KeyUsage{KeyUsageEncryptDecrypt, KeyUsageSignVerify}
	case KeySpecECCNISTP256, KeySpecECCNISTP384, KeySpecECCNISTP521:
		return []KeyUsage{KeyUsageSignVerify, KeyUsageKeyAgreement}
	case KeySpecECCSECGP256K1, KeySpecECCNISTEdwards25519, KeySpecMLDSA44, KeySpecMLDSA65, KeySpecMLDSA87:
		return []KeyUsage{KeyUsageSignVerify}
	case KeySpecHMAC224, KeySpecHMAC256, KeySpecHMAC384, KeySpecHMAC512:
		return []KeyUsage{KeyUsageGenerateVerifyMAC}
	case KeySpecSM2:
		return []KeyUsage{KeyUsageEncryptDecrypt, KeyUsageSignVerify, KeyUsageKeyAgreement}
	}
	return nil
}

func (props KeyProps) checkSpec(scope cdk.Scope) {
	spec, usage := cmp.Or(props.KeySpec, KeySpecSymmetricDefault), cmp.Or(props.KeyUsage, KeyUsageEncryptDecrypt)
	usages := spec.usages()
	if usages == nil {
		return
	}
	if !slices.Contains(usages, usage) && !cdk.IsUnresolved(string(usage)) {
		l2.Fail(scope, fmt.Sprintf("KeySpec %s does not go with KeyUsage %s", spec, usage), fmt.Sprintf("Set KeyUsage to one of %q.", usages))
	}
	if spec != KeySpecSymmetricDefault && l2.Or(props.EnableKeyRotation, false) {
		l2.Fail(scope, fmt.Sprintf("a key with KeySpec %s cannot be rotated", spec), "Unset EnableKeyRotation and RotationPeriod, or use a symmetric encryption key.")
	}
}
