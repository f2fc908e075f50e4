const FREE_MINUTES: i32 = 15;
const FIRST_HOUR: i32 = 800;
const FURTHER_HOUR: i32 = 400;
const CAP: i32 = 3000;

/// Prices a stay in a car park, in cents.
pub fn fee(minutes: i32) -> i32 {
    if minutes <= FREE_MINUTES {
        return 0;
    }
    let further_hours = (minutes - 1) / 60;
    (FIRST_HOUR + further_hours * FURTHER_HOUR).min(CAP)
}
