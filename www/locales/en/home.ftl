title = Discrete-event simulation, one event at a time
summary = A textbook that you can run. Each chapter is a lab to take apart, then a short lesson. Type in your own exercise and check every line of the working, or put it on the projector and teach from it.
home-begin = Open the first chapter
home-queue = A queue with two servers, simulated as you watch
home-cube = Random? Turn RANDU’s triples and see
