"""Who is present, and which device holds which seat. Only `Seats` changes it."""
