"""Where 0.1.0 offered `client_address`."""

from tournament.http.guards import client_address as client_address
