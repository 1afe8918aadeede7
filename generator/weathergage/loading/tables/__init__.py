"""Fleets kept as tables: CSV, TSV, XLSX and ODS."""
