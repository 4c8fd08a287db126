"""How well the host understands what people say in their own words."""
