"""What stands around every view: guards, refusals and the health check."""
