// Weak on purpose: these check very little.

package parking

import "testing"

func TestAShortStayIsFree(t *testing.T) {
	if Fee(5) != 0 {
		t.Error("a short stay was charged")
	}
}

func TestALongStayCostsSomething(t *testing.T) {
	if Fee(150) <= 0 {
		t.Error("a long stay was free")
	}
}

func TestFindsAnUnderpayment(t *testing.T) {
	if !IsUnderpaid(90, 100) {
		t.Error("an underpayment was missed")
	}
}
