"""Which clauses get evaluated, and which features are kept."""
