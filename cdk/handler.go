package cdk

import "github.com/cairn-cdk/cairn/assembly"

func (p *provider) handlerCode(handler string) assembly.FileDestination {
	return p.node.stack.addFile(hashHex([]byte(handler)), assembly.FileSource{Path: "asset." + handler, Packaging: assembly.PackagingZip}, handler)
}

func (r *resolver) stringifyList(Object) string {
	return mistake("a list token is in a JSON string", "Join it.")
}
