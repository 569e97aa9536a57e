"""Problems that are held in tables. DuckDB and sqlglot are imported only once there is a table to read."""
