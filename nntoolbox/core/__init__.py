"""What every layer needs: argument checks, ranges, linear algebra, random streams, containers."""
