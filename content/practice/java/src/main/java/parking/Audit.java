package parking;

/** Compares a payment with its fee. */
public final class Audit {
    public static boolean isUnderpaid(int minutes, int paid) {
        return paid < Fees.fee(minutes);
    }

    public static int refund(int minutes, int paid) {
        return Math.max(paid - Fees.fee(minutes), 0);
    }
}
