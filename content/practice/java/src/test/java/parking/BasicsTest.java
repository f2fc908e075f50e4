package parking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

/** Weak on purpose: these check very little. */
class BasicsTest {
    @Test
    void aShortStayIsFree() {
        assertEquals(0, Fees.fee(5));
    }

    @Test
    void aLongStayCostsSomething() {
        assertTrue(Fees.fee(150) > 0);
    }

    @Test
    void findsAnUnderpayment() {
        assertTrue(Audit.isUnderpaid(90, 100));
    }
}
