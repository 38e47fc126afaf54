"""Autograders for Gradescope, by its "Autograder Specifications".

Gradescope unpacks the zip into /autograder/source and runs its setup.sh once, to make an image. For
each submission it then runs a copy of run_autograder in /autograder, with the student's files in
/autograder/submission, and reads /autograder/results/results.json.
"""
