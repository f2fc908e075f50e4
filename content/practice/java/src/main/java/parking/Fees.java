package parking;

/** Prices a stay in a car park, in cents. */
public final class Fees {
    private static final int FREE_MINUTES = 15;
    private static final int FIRST_HOUR = 800;
    private static final int FURTHER_HOUR = 400;
    private static final int CAP = 3000;

    public static int fee(int minutes) {
        if (minutes <= FREE_MINUTES) {
            return 0;
        }
        int furtherHours = (minutes - 1) / 60;
        return Math.min(FIRST_HOUR + furtherHours * FURTHER_HOUR, CAP);
    }
}
