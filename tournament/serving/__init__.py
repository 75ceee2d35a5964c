"""The processes that `serve` starts and keeps alive."""
