"""What every layer shares: folders, the cache, downloads, plug-ins and the machine."""
