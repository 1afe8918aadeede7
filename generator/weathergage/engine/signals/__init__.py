"""The grammar of hoists: numbers to orders, words to orders, and orders to either."""
