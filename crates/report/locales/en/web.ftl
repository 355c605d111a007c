### The words of the browser viewer.
