"""Put an application to the test."""
