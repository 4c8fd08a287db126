"""The house rule `interviews`: suspects who give accounts of the evening, one of them false."""
