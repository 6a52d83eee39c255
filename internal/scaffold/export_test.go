package scaffold

import "context"

// GoModOf returns the go.mod that a program of that origin writes when it is given no source.
func GoModOf(ctx context.Context, version, sum, bundled, builtFrom string) (string, error) {
	lib, err := findLibrary(ctx, "", program{version, sum, bundled, builtFrom})
	if err != nil {
		return "", err
	}
	req, err := lib.requirements(ctx)
	return string(lib.goMod("app", req)), err
}
