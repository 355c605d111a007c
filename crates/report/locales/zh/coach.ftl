### What was possible in a jump or a ride, and the tips.
