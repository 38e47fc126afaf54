"""The sandbox in which a submission runs, out of reach of its marker's files and processes.

The marker decides in `policy` what may be read. The worker process that runs the cells then
confines itself with `confinement.enter`, before it is given any code.
"""
