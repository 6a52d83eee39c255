package convert

import (
	"cmp"
	"fmt"
	"strings"
)

func generateApp(app App) (map[string][]byte, error) {
	files := map[string][]byte{}
	names := newPackageNames()
	main, test := newFile(), newFile()
	main.printf("func main() {\napp := %s.NewApp(cdk.AppProps{})\n", main.use("cdk"))
	for _, s := range app.Stacks {
		function, fileName := names.claimStack(s.ID)
		w := newWriter(s.Template, names)
		var props []string
		if cmp.Or(s.Name, s.ID) != s.ID {
			props = append(props, "StackName: "+quote(s.Name))
		}
		w.printf("func %s(scope cdk.Scope, id string) *cdk.Stack {\n", function)
		props = append(props, w.stackProps()...)
		w.printf("stack := cdk.NewStack(scope, id, %s)\n", composite("cdk.StackProps", props))
		if err := w.writeContent(); err != nil {
			return nil, fmt.Errorf("stack %s: %w", s.ID, err)
		}
		w.printf("\nreturn stack\n}\n")
		var err error
		if files[fileName], err = w.source(); err != nil {
			return nil, err
		}
		main.printf("%s(app, %s)\n", function, quote(s.ID))
		test.printf("\nfunc Test%s(t *%s.T) {\n", strings.TrimPrefix(function, "new"), test.use("testing"))
		test.printf("stack := %s(%s.NewApp(cdk.AppProps{}), %s)\n", function, test.use("cdk"), quote(s.ID))
		test.writeAssertions(s.Template)
		test.printf("}\n")
	}
	main.printf("app.Run()\n}\n")
	var err error
	if files["main.go"], err = main.source(); err != nil {
		return nil, err
	}
	files["main_test.go"], err = test.source()
	return files, err
}
