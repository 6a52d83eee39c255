package intrinsic

import (
	"math/big"
	"net/netip"
	"strconv"
)

func (e *Evaluator) cidr(args []any) (any, error) {
	texts, known, err := e.texts(args, "Fn::Cidr")
	if err != nil || !known {
		return Unknown, err
	}
	if isPlaceholder(texts[0]) {
		return texts[0], nil
	}
	block, err := netip.ParsePrefix(texts[0])
	if err != nil {
		return nil, templateError("Fn::Cidr cannot read %s as an address block", texts[0])
	}
	width := block.Addr().BitLen()
	count, _ := strconv.Atoi(texts[1])
	hostBits := map[int]int{32: 8, 128: 64}[width]
	if len(texts) == 3 {
		hostBits, _ = strconv.Atoi(texts[2])
	}
	spare := width - block.Bits() - hostBits
	if count < 1 || count > 256 || hostBits < 1 || spare < 0 || count > 1<<min(spare, 8) {
		return nil, misuse("Fn::Cidr")
	}
	next := new(big.Int).SetBytes(block.Masked().Addr().AsSlice())
	size := new(big.Int).Lsh(big.NewInt(1), uint(hostBits))
	blocks := make([]any, count)
	for i := range blocks {
		address, _ := netip.AddrFromSlice(next.FillBytes(make([]byte, width/8)))
		blocks[i] = netip.PrefixFrom(address, width-hostBits).String()
		next.Add(next, size)
	}
	return blocks, nil
}
