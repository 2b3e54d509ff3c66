"""What utils/bench and utils/compare-hipify are made of."""
