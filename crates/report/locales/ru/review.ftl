### Reviews of runs and of practice.
