"""What a vehicle chase is set up from: people, transports, maneuvers and tables."""
