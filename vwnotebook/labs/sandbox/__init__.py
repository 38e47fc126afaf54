"""The sandbox that keeps a student's notebook away from the teacher's files and processes.

The grading process decides in `policy` what may be read. The worker process that runs the cells
then confines itself with `confinement.enter`, before it is given any code.
"""
