package parking

func IsUnderpaid(minutes, paid int) bool {
	return paid < Fee(minutes)
}

func Refund(minutes, paid int) int {
	return max(paid-Fee(minutes), 0)
}
