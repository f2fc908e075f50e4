pub mod audit;
pub mod fees;
