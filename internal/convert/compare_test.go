package convert_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/cairn-cdk/cairn/internal/convert"
)

func TestCompare(t *testing.T) {
	for name, c := range map[string]struct {
		before, after string
		want          []string
	}{
		"type of a scalar":   {`Properties: {A: "80", B: "True"}`, `Properties: {A: 80, B: true}`, nil},
		"short GetAtt":       {`Properties: {A: !GetAtt X.Y.Z}`, `Properties: {A: !GetAtt [X, Y.Z]}`, nil},
		"cut of a join":      {`Properties: {A: !Join ["", [a, !Join ["", [b, !Ref X]]]]}`, `Properties: {A: !Join ["", [ab, !Ref X]]}`, nil},
		"order of DependsOn": {`DependsOn: [A, B]`, `DependsOn: [B, A]`, nil},
		"order of tags":      {`Properties: {Tags: [{Key: a}, {Key: b}]}`, `Properties: {Tags: [{Key: b}, {Key: a}]}`, nil},
		"path metadata":      {`Properties: {}`, `Metadata: {"aws:cdk:path": S/Q}`, nil},
		"order of a list": {`Properties: {A: [x, z]}`, `Properties: {A: [z, x]}`,
			[]string{`Resources.Q.Properties.A[0] is "z", and was "x"`, `Resources.Q.Properties.A[1] is "x", and was "z"`}},
		"empty property": {`Properties: {A: "", B: 1}`, `Properties: {B: 1}`, []string{"Resources.Q.Properties.A is missing"}},
		"new policy":     {`Properties: {}`, `DeletionPolicy: Retain`, []string{"Resources.Q.DeletionPolicy was added"}},
	} {
		t.Run(name, func(t *testing.T) {
			const head = "Resources:\n  Q:\n    Type: AWS::SQS::Queue\n    "
			if diff := cmp.Diff(convert.Compare([]byte(head+c.before), []byte(head+c.after)), c.want); diff != "" {
				t.Errorf("-got +want:\n%s", diff)
			}
		})
	}
}
