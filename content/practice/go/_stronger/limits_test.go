// Each side of each boundary.

package parking

import "testing"

func TestFeeOnEachSideOfEachBoundary(t *testing.T) {
	for minutes, cents := range map[int]int{15: 0, 16: 800, 60: 800, 61: 1200, 360: 2800, 361: 3000} {
		if got := Fee(minutes); got != cents {
			t.Errorf("Fee(%d) = %d, want %d", minutes, got, cents)
		}
	}
}

func TestOnlyLessThanTheFeeIsUnderpaid(t *testing.T) {
	if !IsUnderpaid(60, 799) || IsUnderpaid(60, 800) {
		t.Error("the boundary is not at the fee")
	}
}

func TestRefundsOnlyWhatWasPaidOverTheFee(t *testing.T) {
	if Refund(60, 799) != 0 || Refund(60, 1000) != 200 {
		t.Error("the refund is not what was paid over the fee")
	}
}
