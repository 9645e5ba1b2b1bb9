"""Works out how a sheet is laid out: for certain, or as a few plans to choose from."""
