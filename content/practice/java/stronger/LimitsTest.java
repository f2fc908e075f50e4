package parking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each side of each boundary. */
class LimitsTest {
    @ParameterizedTest
    @CsvSource({"15, 0", "16, 800", "60, 800", "61, 1200", "360, 2800", "361, 3000"})
    void feeOnEachSideOfEachBoundary(int minutes, int cents) {
        assertEquals(cents, Fees.fee(minutes));
    }

    @Test
    void onlyLessThanTheFeeIsUnderpaid() {
        assertTrue(Audit.isUnderpaid(60, 799));
        assertFalse(Audit.isUnderpaid(60, 800));
    }

    @Test
    void refundsOnlyWhatWasPaidOverTheFee() {
        assertEquals(0, Audit.refund(60, 799));
        assertEquals(200, Audit.refund(60, 1000));
    }
}
